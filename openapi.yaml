# Generated from the schemas in src/protocol by `npm run specs`. Do not edit.
openapi: 3.1.0
info:
  title: hanoi-service
  version: 2.0.0
  description: >-
    Shortest Tower of Hanoi solutions between any two positions, for 1 to 1,024 disks.


    `pegs` and `rules` choose a variant: up to eight pegs, restricted moves, or both.


    Pegs are lettered from A, and disk 1 is the smallest. A position is one peg letter per disk,
    largest first. Offsets and counts that can pass 2^53 are decimal strings. Ignore fields that you
    do not know.


    The WebSocket at /v1/stream is described in [/asyncapi.yaml](/asyncapi.yaml).
servers:
  - url: /
security: []
tags:
  - name: Puzzles
    description: Each route names a puzzle in its query.
  - name: Operating
    description: Never rate-limited.
paths:
  /v1/summary:
    get:
      operationId: getSummary
      summary: The length of the solution
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 32
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
      responses:
        "200":
          description: The length of the solution.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  yearsAtOneMovePerSecond:
                    type: string
                    pattern: ^\d+$
                    description: Whole years of 365.25 days.
                required:
                  - puzzle
                  - totalMoves
                  - yearsAtOneMovePerSecond
              example:
                puzzle:
                  disks: 32
                  from: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
                  to: CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
                totalMoves: "4294967295"
                yearsAtOneMovePerSecond: "136"
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/solution:
    get:
      operationId: getSolution
      summary: The whole list of moves, streamed
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 2
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: format
          description: All but `json` hold the moves alone.
          required: false
          schema:
            type: string
            enum:
              - json
              - ndjson
              - csv
              - text
            default: json
      responses:
        "200":
          description: The whole list of moves, streamed.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
            Content-Length:
              description: Given for a list of up to 67,108,864 moves that is not gzipped.
              schema:
                type: integer
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  moves:
                    type: array
                    items:
                      $ref: "#/components/schemas/Move"
                required:
                  - puzzle
                  - totalMoves
                  - moves
              example:
                puzzle:
                  disks: 2
                  from: AA
                  to: CC
                totalMoves: "3"
                moves:
                  - disk: 1
                    from: A
                    to: B
                  - disk: 2
                    from: A
                    to: C
                  - disk: 1
                    from: B
                    to: C
            application/x-ndjson:
              schema:
                type: string
              example: |
                {"disk":1,"from":"A","to":"B"}
                {"disk":2,"from":"A","to":"C"}
                {"disk":1,"from":"B","to":"C"}
            text/csv:
              schema:
                type: string
              example: |
                disk,from,to
                1,A,B
                2,A,C
                1,B,C
            text/plain:
              schema:
                type: string
              example: |
                Move disk 1 from A to B
                Move disk 2 from A to C
                Move disk 1 from B to C
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard` or `solution-too-long`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
                solution-too-long:
                  $ref: "#/components/examples/solution-too-long"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/moves:
    get:
      operationId: getMoves
      summary: A page of moves, at any offset
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 8
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: offset
          description: "How many moves have been made: the 0-based index of the next move."
          required: false
          schema:
            type: string
            pattern: ^\d+$
            default: "0"
          example: "45"
        - in: query
          name: limit
          description: The most moves on the page.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 100000
            default: 1000
          example: 2
        - in: query
          name: format
          description: All but `json` hold the moves alone.
          required: false
          schema:
            type: string
            enum:
              - json
              - ndjson
              - csv
              - text
            default: json
      responses:
        "200":
          description: A page of moves, at any offset.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
            Content-Length:
              description: Given for a list of up to 67,108,864 moves that is not gzipped.
              schema:
                type: integer
            Link:
              description: The next page, as `rel="next"`.
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  offset:
                    type: string
                    pattern: ^\d+$
                  position:
                    type: string
                    pattern: ^[A-H]+$
                    description: The position before the page's first move.
                  moves:
                    type: array
                    items:
                      $ref: "#/components/schemas/Move"
                  nextOffset:
                    anyOf:
                      - type: string
                        pattern: ^\d+$
                      - type: "null"
                    description: Null on the last page.
                  next:
                    description: The next page's relative URL; null on the last page.
                    type:
                      - string
                      - "null"
                required:
                  - puzzle
                  - totalMoves
                  - offset
                  - position
                  - moves
                  - nextOffset
                  - next
              example:
                puzzle:
                  disks: 8
                  from: AAAAAAAA
                  to: CCCCCCCC
                totalMoves: "255"
                offset: "45"
                position: AACBAABC
                moves:
                  - disk: 2
                    from: B
                    to: A
                  - disk: 1
                    from: C
                    to: A
                nextOffset: "47"
                next: /v1/moves?disks=8&from=A&to=C&algorithm=closed-form&format=json&limit=2&offset=47
            application/x-ndjson:
              schema:
                type: string
              example: |
                {"disk":2,"from":"B","to":"A"}
                {"disk":1,"from":"C","to":"A"}
            text/csv:
              schema:
                type: string
              example: |
                disk,from,to
                2,B,A
                1,C,A
            text/plain:
              schema:
                type: string
              example: |
                Move disk 2 from B to A
                Move disk 1 from C to A
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard` or `offset-out-of-range`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
                offset-out-of-range:
                  $ref: "#/components/examples/offset-out-of-range"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/position:
    get:
      operationId: getPosition
      summary: The position at an offset, and the next move
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 8
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: offset
          description: "How many moves have been made: the 0-based index of the next move."
          required: false
          schema:
            type: string
            pattern: ^\d+$
            default: "0"
          example: "45"
      responses:
        "200":
          description: The position at an offset, and the next move.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  offset:
                    type: string
                    pattern: ^\d+$
                  position:
                    type: string
                    pattern: ^[A-H]+$
                    description: One peg letter per disk, largest first.
                  stacks:
                    $ref: "#/components/schemas/Stacks"
                  move:
                    anyOf:
                      - $ref: "#/components/schemas/Move"
                      - type: "null"
                    description: The next move; null at the end.
                required:
                  - puzzle
                  - totalMoves
                  - offset
                  - position
                  - stacks
                  - move
              example:
                puzzle:
                  disks: 8
                  from: AAAAAAAA
                  to: CCCCCCCC
                totalMoves: "255"
                offset: "45"
                position: AACBAABC
                stacks:
                  A:
                    - 8
                    - 7
                    - 4
                    - 3
                  B:
                    - 5
                    - 2
                  C:
                    - 6
                    - 1
                move:
                  disk: 2
                  from: B
                  to: A
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard` or `offset-out-of-range`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
                offset-out-of-range:
                  $ref: "#/components/examples/offset-out-of-range"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/explain:
    get:
      operationId: getExplanation
      summary: The algorithm's working state just before a move
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 3
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
          example: recursive
        - in: query
          name: offset
          description: "How many moves have been made: the 0-based index of the next move."
          required: false
          schema:
            type: string
            pattern: ^\d+$
            default: "0"
          example: "4"
      responses:
        "200":
          description: The algorithm's working state just before a move.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  offset:
                    type: string
                    pattern: ^\d+$
                  position:
                    type: string
                    pattern: ^[A-H]+$
                    description: One peg letter per disk, largest first.
                  stacks:
                    $ref: "#/components/schemas/Stacks"
                  move:
                    anyOf:
                      - $ref: "#/components/schemas/Move"
                      - type: "null"
                    description: The next move; null at the end.
                  explanation:
                    anyOf:
                      - $ref: "#/components/schemas/Explanation"
                      - type: "null"
                required:
                  - puzzle
                  - totalMoves
                  - offset
                  - position
                  - stacks
                  - move
                  - explanation
              example:
                puzzle:
                  disks: 3
                  from: AAA
                  to: CCC
                totalMoves: "7"
                offset: "4"
                position: CBB
                stacks:
                  A: []
                  B:
                    - 2
                    - 1
                  C:
                    - 3
                move:
                  disk: 1
                  from: B
                  to: A
                explanation:
                  algorithm: recursive
                  calls:
                    - disks: 3
                      from: A
                      to: C
                      spare: B
                      phase: restacking
                    - disks: 2
                      from: B
                      to: C
                      spare: A
                      phase: clearing
                    - disks: 1
                      from: B
                      to: A
                      spare: C
                      phase: moving
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard` or `offset-out-of-range`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
                offset-out-of-range:
                  $ref: "#/components/examples/offset-out-of-range"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/hint:
    get:
      operationId: getHint
      summary: The best move from a player's position
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: position
          description: The player's position, in any form of `from`.
          required: true
          schema:
            type: string
          example: ABC
      responses:
        "200":
          description: The best move from a player's position.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  position:
                    type: string
                    pattern: ^[A-H]+$
                    description: One peg letter per disk, largest first.
                  move:
                    anyOf:
                      - $ref: "#/components/schemas/Move"
                      - type: "null"
                    description: The best move from `position`; null at the goal.
                  remaining:
                    type: string
                    pattern: ^\d+$
                    description: The fewest moves from `position` to the goal. Where `provenShortest` is false, those
                      that the solution takes.
                  offset:
                    anyOf:
                      - type: string
                        pattern: ^\d+$
                      - type: "null"
                    description: Where the puzzle's own solution passes through `position`; null if it does not.
                required:
                  - puzzle
                  - position
                  - move
                  - remaining
                  - offset
              example:
                puzzle:
                  disks: 3
                  from: AAA
                  to: CCC
                position: ABC
                move:
                  disk: 1
                  from: C
                  to: B
                remaining: "5"
                offset: "2"
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/random:
    get:
      operationId: getRandom
      summary: A puzzle with a pseudo-random start
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 5
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: seed
          description: Gives the same puzzle in every release. Drawn when absent.
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 4294967295
          example: 7
        - in: query
          name: distance
          description: "Draw among the starts exactly this many moves from a tower goal: 1 to 2^disks-1. For
            the classic puzzle only."
          required: false
          schema:
            type: string
            pattern: ^\d+$
      responses:
        "200":
          description: A puzzle with a pseudo-random start.
          headers:
            ETag:
              description: Weak. Send it back as If-None-Match.
              schema:
                type: string
            Cache-Control:
              description: "`max-age=3600`; `no-store` for an unseeded draw."
              schema:
                type: string
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  seed:
                    type: integer
                    minimum: 0
                    maximum: 4294967295
                required:
                  - puzzle
                  - totalMoves
                  - seed
              example:
                puzzle:
                  disks: 5
                  from: CACBA
                  to: CCCCC
                totalMoves: "15"
                seed: 7
        "304":
          description: Not modified.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/verify:
    post:
      operationId: verify
      summary: Grade a list of moves
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 2
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: firstPeg
          description: The number of peg A. Needed when pegs are numbers that do not show how they count.
          required: false
          schema:
            type: integer
            minimum: 0
            maximum: 1
        - in: query
          name: pegNames
          description: The list's own names for A, B, C and so on, such as `links,midden,rechts`. A list with
            other names does without them.
          required: false
          schema:
            type: string
        - in: query
          name: pattern
          description: How a move is written, such as `ring {disk} => ({from}, {to})`. Each match is a move,
            and all else is passed over.
          required: false
          schema:
            type: string
        - in: query
          name: extract
          description: Where the body has several lists, the last counts. `false` insists on one.
          required: false
          schema:
            type: boolean
            default: true
      requestBody:
        description: "UTF-8 text, whatever its content type: JSON, NDJSON, CSV, sentences, arrows or pairs."
        content:
          text/plain:
            schema:
              type: string
            example: |
              A->B
              A->C
              B->C
          application/json:
            schema:
              anyOf:
                - type: array
                  items:
                    anyOf:
                      - type: object
                        properties:
                          disk:
                            type: integer
                          from:
                            type:
                              - string
                              - integer
                          to:
                            type:
                              - string
                              - integer
                        required:
                          - from
                          - to
                      - type: array
                        items:
                          type:
                            - string
                            - integer
                        description: Such as `[1, 0, 2]` or `["A", "C"]`.
                      - type: string
                        description: Such as `A->C`.
                - type: string
            example:
              - from: A
                to: B
              - from: A
                to: C
              - from: B
                to: C
      responses:
        "200":
          description: Any of the four verdicts.
          content:
            application/json:
              schema:
                type: object
                properties:
                  puzzle:
                    $ref: "#/components/schemas/Puzzle"
                  totalMoves:
                    type: string
                    pattern: ^\d+$
                    description: The length of the solution.
                  provenShortest:
                    description: With more than three pegs. False where the solution is not proven shortest here.
                    type: boolean
                  verdict:
                    type: string
                    enum:
                      - optimal
                      - solved
                      - unfinished
                      - illegal
                    description: "`solved` is correct, but longer than needed."
                  legalMoves:
                    type: integer
                    minimum: 0
                    description: How many moves were replayed, up to the end or the first fault.
                  position:
                    type: string
                    pattern: ^[A-H]+$
                    description: The position after those moves.
                  remaining:
                    anyOf:
                      - type: string
                        pattern: ^\d+$
                      - type: "null"
                    description: The fewest moves from `position` to the goal. Null where that is not known, on more
                      than three pegs.
                  firstWasted:
                    anyOf:
                      - type: integer
                        minimum: 0
                      - type: "null"
                    description: The index of the first legal move that came no closer to the goal. Always null past the
                      search's reach.
                  fault:
                    anyOf:
                      - type: object
                        properties:
                          index:
                            type: integer
                            minimum: 0
                          reason:
                            type: string
                            enum:
                              - no-such-peg
                              - same-peg
                              - forbidden-move
                              - empty-peg
                              - wrong-disk
                              - larger-on-smaller
                          detail:
                            type: string
                        required:
                          - index
                          - reason
                          - detail
                      - type: "null"
                    description: The first illegal move.
                  read:
                    type: object
                    properties:
                      firstLine:
                        anyOf:
                          - type: integer
                            minimum: 1
                          - type: "null"
                        description: The line of the first move graded, from 1.
                      lastLine:
                        anyOf:
                          - type: integer
                            minimum: 1
                          - type: "null"
                        description: The line of the last move graded.
                      skippedLines:
                        type: integer
                        minimum: 0
                        description: How many other lines, blank ones aside, were passed over.
                      stoppedAt:
                        anyOf:
                          - type: object
                            properties:
                              line:
                                type: integer
                                minimum: 1
                              text:
                                type: string
                            required:
                              - line
                              - text
                          - type: "null"
                        description: Text that is no move, inside a list that had not closed.
                      wrongBoardLine:
                        anyOf:
                          - type: integer
                            minimum: 1
                          - type: "null"
                        description: The line of the first position, shown among the moves, that the replay does not reach.
                    required:
                      - firstLine
                      - lastLine
                      - skippedLines
                      - stoppedAt
                      - wrongBoardLine
                    description: Which part of the body was graded.
                  stacks:
                    type: object
                    properties:
                      A:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      B:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      C:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      D:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      E:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      F:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      G:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                      H:
                        type: array
                        items:
                          type: integer
                          minimum: 1
                          maximum: 1024
                    required:
                      - A
                      - B
                      - C
                    description: "`position`, by peg, bottom first."
                    $ref: "#/components/schemas/Stacks"
                  nextMoves:
                    type: array
                    items:
                      $ref: "#/components/schemas/Move"
                    description: Every legal move from `position`, in the order AB, AC, …, BA, ….
                  feedback:
                    type: object
                    properties:
                      text:
                        type: string
                        description: A few sentences for the list's author. Their wording may change.
                      cause:
                        description: "Named only where it is certain: `no-moves`, `crashed`, `other-goal`, `other-size`,
                          `reversed`, `disk-numbers`, `went-on`, `several-runs` or, from `hanoi
                          run`, `timed-out`. More may be added."
                        type:
                          - string
                          - "null"
                    required:
                      - text
                      - cause
                required:
                  - puzzle
                  - totalMoves
                  - verdict
                  - legalMoves
                  - position
                  - remaining
                  - firstWasted
                  - fault
                  - read
                  - stacks
                  - nextMoves
                  - feedback
              example:
                puzzle:
                  disks: 2
                  from: AA
                  to: CC
                totalMoves: "3"
                verdict: optimal
                legalMoves: 3
                position: CC
                remaining: "0"
                firstWasted: null
                fault: null
                read:
                  firstLine: 1
                  lastLine: 3
                  skippedLines: 0
                  stoppedAt: null
                  wrongBoardLine: null
                stacks:
                  A: []
                  B: []
                  C:
                    - 2
                    - 1
                nextMoves:
                  - disk: 1
                    from: C
                    to: A
                  - disk: 1
                    from: C
                    to: B
                feedback:
                  text: Solved in 3 moves, the fewest possible!
                  cause: null
        "400":
          description: "`invalid-request` or `unreadable-moves`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
                unreadable-moves:
                  $ref: "#/components/examples/unreadable-moves"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "413":
          description: "`too-large`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                too-large:
                  $ref: "#/components/examples/too-large"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /v1/stream:
    get:
      operationId: openStream
      summary: Moves, live, over a WebSocket
      tags:
        - Puzzles
      parameters:
        - in: query
          name: disks
          description: The number of disks. Needed when no position gives it.
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 1024
          example: 3
        - in: query
          name: from
          description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
            largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
          required: false
          schema:
            type: string
            default: A
        - in: query
          name: to
          description: The goal, in any form of `from`. The last peg by default.
          required: false
          schema:
            type: string
        - in: query
          name: pegs
          description: The number of pegs, lettered from A.
          required: false
          schema:
            type: integer
            minimum: 3
            maximum: 8
            default: 3
        - in: query
          name: rules
          description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
            peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
          required: false
          schema:
            type: string
            default: classic
        - in: query
          name: algorithm
          description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
            its default, and `propagation` needs a tower as its goal. Each variant has one, which is
            its default.
          required: false
          schema:
            type: string
            enum:
              - closed-form
              - recursive
              - iterative
              - propagation
              - frame-stewart
              - search
        - in: query
          name: offset
          description: "How many moves have been made: the 0-based index of the next move."
          required: false
          schema:
            type: string
            pattern: ^\d+$
            default: "0"
        - in: query
          name: rate
          description: Moves a second, or `max`.
          required: false
          schema:
            anyOf:
              - type: number
                minimum: 0.01
                maximum: 1000000
              - type: string
                const: max
            default: 1
        - in: query
          name: paused
          description: Begin paused.
          required: false
          schema:
            type: boolean
            default: false
        - in: query
          name: startAt
          description: "When the move at `offset` is due: ISO 8601 with a zone, or milliseconds since 1970.
            Every viewer of the URL then sees the same move at the same time. Refused with `paused`
            or `rate=max`."
          required: false
          schema:
            type: string
        - in: query
          name: window
          description: The most moves sent but not acknowledged.
          required: false
          schema:
            type: integer
            minimum: 1
        - in: query
          name: explain
          description: Each `moves` message carries the explanation of its last move.
          required: false
          schema:
            type: boolean
            default: false
      description: See [/asyncapi.yaml](/asyncapi.yaml). Every problem but `upgrade-required` comes after
        the upgrade, as an `error` message and a close.
      responses:
        "101":
          description: The WebSocket is open.
        "400":
          description: "`invalid-request`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                invalid-request:
                  $ref: "#/components/examples/invalid-request"
        "403":
          description: "`forbidden-origin`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                forbidden-origin:
                  $ref: "#/components/examples/forbidden-origin"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                not-found:
                  $ref: "#/components/examples/not-found"
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "422":
          description: "`algorithm-not-applicable` or `puzzle-too-hard` or `offset-out-of-range`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                algorithm-not-applicable:
                  $ref: "#/components/examples/algorithm-not-applicable"
                puzzle-too-hard:
                  $ref: "#/components/examples/puzzle-too-hard"
                offset-out-of-range:
                  $ref: "#/components/examples/offset-out-of-range"
        "426":
          description: "`upgrade-required`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                upgrade-required:
                  $ref: "#/components/examples/upgrade-required"
        "429":
          description: "`rate-limited`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                rate-limited:
                  $ref: "#/components/examples/rate-limited"
        "500":
          description: "`internal`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                internal:
                  $ref: "#/components/examples/internal"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /healthz:
    get:
      operationId: getHealth
      summary: The process is alive
      tags:
        - Operating
      responses:
        "200":
          description: The process is alive.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    const: ok
                required:
                  - status
              example:
                status: ok
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
  /readyz:
    get:
      operationId: getReadiness
      summary: The process takes new work
      tags:
        - Operating
      responses:
        "200":
          description: The process takes new work.
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: string
                    const: ok
                required:
                  - status
              example:
                status: ok
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
        "503":
          description: "`overloaded`"
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                overloaded:
                  $ref: "#/components/examples/overloaded"
  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus
      tags:
        - Operating
      responses:
        "200":
          description: Metrics for Prometheus.
          content:
            text/plain:
              schema:
                type: string
              example: |
                hanoi_open_streams 0
        "405":
          description: "`method-not-allowed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
              examples:
                method-not-allowed:
                  $ref: "#/components/examples/method-not-allowed"
components:
  schemas:
    Puzzle:
      type: object
      properties:
        disks:
          type: integer
          minimum: 1
          maximum: 1024
        from:
          type: string
          pattern: ^[A-H]+$
          description: One peg letter per disk, largest first.
        to:
          type: string
          pattern: ^[A-H]+$
          description: One peg letter per disk, largest first.
        pegs:
          description: Absent when there are 3.
          type: integer
          minimum: 4
          maximum: 8
        rules:
          description: A name, or the allowed moves. Absent when `classic`.
          type: string
      required:
        - disks
        - from
        - to
    Move:
      type: object
      properties:
        disk:
          type: integer
          minimum: 1
          maximum: 1024
          description: 1 is the smallest.
        from:
          type: string
          enum:
            - A
            - B
            - C
            - D
            - E
            - F
            - G
            - H
        to:
          type: string
          enum:
            - A
            - B
            - C
            - D
            - E
            - F
            - G
            - H
      required:
        - disk
        - from
        - to
    Stacks:
      type: object
      properties:
        A:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        B:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        C:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        D:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        E:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        F:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        G:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
        H:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1024
      required:
        - A
        - B
        - C
      description: The disks on each of the puzzle's pegs, bottom first.
    Explanation:
      oneOf:
        - type: object
          properties:
            algorithm:
              type: string
              const: closed-form
            transfer:
              type: object
              properties:
                disks:
                  type: integer
                  minimum: 1
                  maximum: 1024
                from:
                  type: string
                  enum:
                    - A
                    - B
                    - C
                to:
                  type: string
                  enum:
                    - A
                    - B
                    - C
              required:
                - disks
                - from
                - to
            counter:
              type: string
              description: The move's number within the transfer, in binary.
            disk:
              type: integer
              minimum: 1
              maximum: 1024
          required:
            - algorithm
            - transfer
            - counter
            - disk
        - type: object
          properties:
            algorithm:
              type: string
              const: recursive
            calls:
              type: array
              items:
                type: object
                properties:
                  disks:
                    type: integer
                    minimum: 1
                    maximum: 1024
                  from:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                  to:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                  spare:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                  phase:
                    type: string
                    enum:
                      - clearing
                      - moving
                      - restacking
                  detour:
                    description: "Under restricted rules: the largest disk goes by way of `spare`."
                    type: boolean
                required:
                  - disks
                  - from
                  - to
                  - spare
                  - phase
              description: Outermost first.
          required:
            - algorithm
            - calls
        - type: object
          properties:
            algorithm:
              type: string
              const: iterative
            stack:
              type: array
              items:
                type: object
                properties:
                  disks:
                    type: integer
                    minimum: 1
                    maximum: 1024
                  from:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                  to:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                  spare:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                required:
                  - disks
                  - from
                  - to
                  - spare
              description: Bottom first.
          required:
            - algorithm
            - stack
        - type: object
          properties:
            algorithm:
              type: string
              const: propagation
            disks:
              type: array
              items:
                type: object
                properties:
                  disk:
                    type: integer
                    minimum: 1
                    maximum: 1024
                  peg:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                  destination:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                required:
                  - disk
                  - peg
                  - destination
              description: Largest first.
          required:
            - algorithm
            - disks
        - type: object
          properties:
            algorithm:
              type: string
              const: frame-stewart
            calls:
              type: array
              items:
                type: object
                properties:
                  disks:
                    type: integer
                    minimum: 1
                    maximum: 1024
                  smallest:
                    type: integer
                    minimum: 1
                    maximum: 1024
                  largest:
                    type: integer
                    minimum: 1
                    maximum: 1024
                  from:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                      - D
                      - E
                      - F
                      - G
                      - H
                  to:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                      - D
                      - E
                      - F
                      - G
                      - H
                  free:
                    type: array
                    items:
                      type: string
                      enum:
                        - A
                        - B
                        - C
                        - D
                        - E
                        - F
                        - G
                        - H
                  parked:
                    type: integer
                    minimum: 0
                    description: How many of the smallest wait on the first free peg.
                  phase:
                    type: string
                    enum:
                      - parking
                      - carrying
                      - restacking
                      - moving
                required:
                  - disks
                  - smallest
                  - largest
                  - from
                  - to
                  - free
                  - parked
                  - phase
              description: Outermost first.
          required:
            - algorithm
            - calls
        - type: object
          properties:
            algorithm:
              type: string
              const: search
            distance:
              type: integer
              minimum: 0
            moves:
              type: array
              items:
                type: object
                properties:
                  disk:
                    type: integer
                    minimum: 1
                    maximum: 1024
                    description: 1 is the smallest.
                  from:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                      - D
                      - E
                      - F
                      - G
                      - H
                  to:
                    type: string
                    enum:
                      - A
                      - B
                      - C
                      - D
                      - E
                      - F
                      - G
                      - H
                  distance:
                    anyOf:
                      - type: integer
                        minimum: 0
                      - type: "null"
                required:
                  - disk
                  - from
                  - to
                  - distance
              description: Each legal move, and the distance that it leaves; null past the search's reach.
          required:
            - algorithm
            - distance
            - moves
      description: The algorithm's working state just before a move. Apart from `algorithm`, its fields
        are for display and may change.
    Problem:
      type: object
      properties:
        type:
          type: string
          description: A URI made from `code`.
        title:
          type: string
        status:
          type: integer
          minimum: 400
          maximum: 599
        code:
          type: string
          enum:
            - invalid-request
            - unreadable-moves
            - forbidden-origin
            - not-found
            - method-not-allowed
            - too-large
            - offset-out-of-range
            - algorithm-not-applicable
            - puzzle-too-hard
            - solution-too-long
            - upgrade-required
            - rate-limited
            - internal
            - overloaded
          description: "Stable: branch on this."
        detail:
          type: string
          description: What was wrong, and what to send instead.
        errors:
          description: "With `invalid-request`: each field at fault."
          type: array
          items:
            type: object
            properties:
              field:
                type: string
              detail:
                type: string
            required:
              - field
              - detail
        next:
          description: "With `solution-too-long`: the first page's URL."
          type: string
        line:
          description: "With `unreadable-moves`: the line, from 1."
          type: integer
          minimum: 1
        legalMoves:
          description: "With `unreadable-moves`: the moves before it."
          type: integer
          minimum: 0
        option:
          description: "With `unreadable-moves`: the parameter that would help, such as `pattern`, if any."
          type: string
        retryAfter:
          description: "With `rate-limited` and `overloaded`: seconds to wait."
          type: integer
          minimum: 1
      required:
        - type
        - title
        - status
        - code
        - detail
  examples:
    invalid-request:
      value:
        type: urn:hanoi-service:problem:invalid-request
        title: Invalid request
        status: 400
        code: invalid-request
        detail: 'Pegs are A, B and C, not numbers: to is "3". Give a letter, such as C.'
        errors:
          - field: to
            detail: 'Pegs are A, B and C, not numbers: to is "3". Give a letter, such as C.'
    unreadable-moves:
      value:
        type: urn:hanoi-service:problem:unreadable-moves
        title: Unreadable moves
        status: 400
        code: unreadable-moves
        detail: 'Cannot read line 2, at "A->": this is not one whole move. Write each move like this: A->B.'
        line: 2
        legalMoves: 1
    forbidden-origin:
      value:
        type: urn:hanoi-service:problem:forbidden-origin
        title: Forbidden origin
        status: 403
        code: forbidden-origin
        detail: Pages from "https://example.com" may not open streams here.
    not-found:
      value:
        type: urn:hanoi-service:problem:not-found
        title: Not found
        status: 404
        code: not-found
        detail: There is nothing at "/v1/solve". /docs lists the routes.
    method-not-allowed:
      value:
        type: urn:hanoi-service:problem:method-not-allowed
        title: Method not allowed
        status: 405
        code: method-not-allowed
        detail: Use GET or HEAD on /v1/summary, not DELETE.
    too-large:
      value:
        type: urn:hanoi-service:problem:too-large
        title: Body too large
        status: 413
        code: too-large
        detail: A body may have 67,108,864 bytes. Write the moves more briefly (a line such as AC takes 3),
          or verify the list in parts, each from the position that the last one reached.
    offset-out-of-range:
      value:
        type: urn:hanoi-service:problem:offset-out-of-range
        title: Offset out of range
        status: 422
        code: offset-out-of-range
        detail: This solution has 7 moves, so offset must be from 0 to 7.
    algorithm-not-applicable:
      value:
        type: urn:hanoi-service:problem:algorithm-not-applicable
        title: Algorithm not applicable
        status: 422
        code: algorithm-not-applicable
        detail: propagation needs a tower as its goal. Make the goal one peg, such as to=C, or choose
          another algorithm.
    puzzle-too-hard:
      value:
        type: urn:hanoi-service:problem:puzzle-too-hard
        title: Puzzle too hard
        status: 422
        code: puzzle-too-hard
        detail: On 4 pegs, the search reaches up to 10 scattered disks, not counting larger ones that are
          already in place; this start has 11. Use fewer disks, or the classic rules with a tower as
          both start and goal.
    solution-too-long:
      value:
        type: urn:hanoi-service:problem:solution-too-long
        title: Solution too long
        status: 422
        code: solution-too-long
        detail: This solution has 18,446,744,073,709,551,615 moves, and a whole list may have 16,777,216.
          Read it in pages, starting at
          /v1/moves?disks=64&from=A&to=C&algorithm=closed-form&format=json&limit=1000&offset=0
        next: /v1/moves?disks=64&from=A&to=C&algorithm=closed-form&format=json&limit=1000&offset=0
    upgrade-required:
      value:
        type: urn:hanoi-service:problem:upgrade-required
        title: Upgrade required
        status: 426
        code: upgrade-required
        detail: "This route is a WebSocket: connect with ws:// or wss://. For plain HTTP, use /v1/moves."
    rate-limited:
      value:
        type: urn:hanoi-service:problem:rate-limited
        title: Rate limited
        status: 429
        code: rate-limited
        detail: A client may make 60,000 requests a minute. Try again in 12 s.
        retryAfter: 12
    internal:
      value:
        type: urn:hanoi-service:problem:internal
        title: Internal error
        status: 500
        code: internal
        detail: The service failed to answer. The cause is in its log.
    overloaded:
      value:
        type: urn:hanoi-service:problem:overloaded
        title: Overloaded
        status: 503
        code: overloaded
        detail: The service is shutting down. Try again.
        retryAfter: 1
