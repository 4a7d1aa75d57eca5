name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: node:20-bookworm
      # The sandbox's tests create namespaces and mounts. The init process reaps what they orphan.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag hanoi-service .
      - name: Start the image, with the restrictions that the Compose file sets
        run: >
          docker run --detach --name hanoi --publish 127.0.0.1:3000:3000
          --read-only --cap-drop ALL --security-opt no-new-privileges --memory 1g hanoi-service
      - name: Check that it serves the API and the page
        shell: bash
        run: |
          curl --fail --retry 20 --retry-all-errors --retry-delay 1 http://127.0.0.1:3000/readyz
          curl --fail 'http://127.0.0.1:3000/v1/moves?disks=1&format=text' | grep 'from A to C'
          curl --fail --output /dev/null http://127.0.0.1:3000/
      - name: Check that it stops cleanly
        run: |
          docker stop hanoi
          test "$(docker wait hanoi)" = 0
      - if: failure()
        run: docker logs hanoi
