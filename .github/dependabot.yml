version: 2

updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    groups:
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # Stored seeds depend on its exact sequence of numbers.
      - dependency-name: pure-rand
      # These must keep working on Node 20.
      - dependency-name: '@axe-core/playwright'
        update-types: [version-update:semver-major, version-update:semver-minor]
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
      - dependency-name: commander
        update-types: [version-update:semver-major]
      - dependency-name: fast-check
        update-types: [version-update:semver-major]
      - dependency-name: vitest
        update-types: [version-update:semver-major]
      - dependency-name: which
        update-types: [version-update:semver-major]

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
