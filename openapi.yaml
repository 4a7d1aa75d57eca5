# Generated from the schemas in src/protocol by `npm run specs`. Do not edit.
openapi: 3.1.0
info:
  title: hanoi-service
  version: 3.0.0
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
                $ref: "#/components/schemas/SummaryReply"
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
                $ref: "#/components/schemas/SolutionReply"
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
            application/x-ndjson; charset=utf-8:
              schema:
                type: string
              example: |
                {"disk":1,"from":"A","to":"B"}
                {"disk":2,"from":"A","to":"C"}
                {"disk":1,"from":"B","to":"C"}
            text/csv; charset=utf-8:
              schema:
                type: string
              example: |
                disk,from,to
                1,A,B
                2,A,C
                1,B,C
            text/plain; charset=utf-8:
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
                $ref: "#/components/schemas/PageReply"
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
            application/x-ndjson; charset=utf-8:
              schema:
                type: string
              example: |
                {"disk":2,"from":"B","to":"A"}
                {"disk":1,"from":"C","to":"A"}
            text/csv; charset=utf-8:
              schema:
                type: string
              example: |
                disk,from,to
                2,B,A
                1,C,A
            text/plain; charset=utf-8:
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
                $ref: "#/components/schemas/PositionReply"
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
                $ref: "#/components/schemas/ExplainReply"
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
                $ref: "#/components/schemas/HintReply"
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
                $ref: "#/components/schemas/RandomReply"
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
          name: diskNames
          description: The list's own names for the disks, smallest first, such as `red,green,blue` or `3,2,1`.
          required: false
          schema:
            type: string
        - in: query
          name: pattern
          description: How a move is written, such as `ring {disk} => ({from}, {to})`. It may be repeated.
            Each match is a move, and all else is passed over.
          required: false
          schema:
            type: array
            items:
              type: string
        - in: query
          name: extract
          description: Where the body has several lists, the last counts. `false` insists on one.
          required: false
          schema:
            type: boolean
            default: true
      requestBody:
        description: "Text, whatever its content type: JSON, NDJSON, CSV, sentences, arrows or pairs."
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
              $ref: "#/components/schemas/WrittenMoves"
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
                $ref: "#/components/schemas/VerifyReply"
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
            $ref: "#/components/schemas/Rate"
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
          description: "When the move at `offset` is due: ISO 8601 with a zone, or milliseconds (not seconds)
            since 1970. Every viewer of the URL then sees the same move at the same time. Refused
            with `paused` or `rate=max`."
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
  /v1/events:
    get:
      operationId: getEvents
      summary: Moves, live, as server-sent events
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
          example: 1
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
            $ref: "#/components/schemas/Rate"
            default: 1
        - in: query
          name: startAt
          description: "When the move at `offset` is due: ISO 8601 with a zone, or milliseconds (not seconds)
            since 1970. Every viewer of the URL then sees the same move at the same time. Refused
            with `paused` or `rate=max`."
          required: false
          schema:
            type: string
        - in: query
          name: explain
          description: Each `moves` message carries the explanation of its last move.
          required: false
          schema:
            type: boolean
            default: false
        - in: header
          name: Last-Event-ID
          description: Replaces `offset`, unless there is a `startAt`. An `EventSource` sends it when it
            reconnects.
          required: false
          schema:
            type: string
            pattern: ^\d+$
      description: Each event's `data` is one of the messages in [/asyncapi.yaml](/asyncapi.yaml), and its
        `id` is the offset after it. The reply ends after `done`.
      responses:
        "200":
          description: The events, as they fall due.
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                id: 0
                data: {"type":"state","puzzle":{"disks":1,"from":"A","to":"C"},"totalMoves":"1","offset":"0","position":"A","stacks":{"A":[1],"B":[],"C":[]},"rate":1,"paused":false}

                id: 1
                data: {"type":"moves","offset":"0","moves":[{"disk":1,"from":"A","to":"C"}]}

                id: 1
                data: {"type":"done","offset":"1"}

        "204":
          description: "`Last-Event-ID` is the end of the solution."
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
  /healthz:
    servers:
      - url: /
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
                $ref: "#/components/schemas/HealthReply"
              example:
                status: ok
                version: 3.0.0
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
    servers:
      - url: /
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
                $ref: "#/components/schemas/HealthReply"
              example:
                status: ok
                version: 3.0.0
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
    servers:
      - url: /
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
    ProblemCode:
      title: ProblemCode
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
    FieldError:
      title: FieldError
      type: object
      properties:
        field:
          type: string
        detail:
          type: string
      required:
        - field
        - detail
    PatternList:
      title: PatternList
      type: array
      items:
        type: string
    Patterns:
      title: Patterns
      anyOf:
        - type: string
        - $ref: "#/components/schemas/PatternList"
    Suggestion:
      title: Suggestion
      type: object
      properties:
        firstPeg:
          type: integer
          minimum: 0
          maximum: 1
        pegNames:
          type: string
        diskNames:
          type: string
        pattern:
          $ref: "#/components/schemas/Patterns"
    Problem:
      title: Problem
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
          $ref: "#/components/schemas/ProblemCode"
          description: "Stable: branch on this."
        detail:
          type: string
          description: What was wrong, and what to send instead.
        errors:
          description: "With `invalid-request`: each field at fault."
          type: array
          items:
            $ref: "#/components/schemas/FieldError"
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
        suggestion:
          $ref: "#/components/schemas/Suggestion"
          description: "With `unreadable-moves`: parameters to add, with which the text gets a verdict. They
            are a guess, which `detail` explains."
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
    Puzzle:
      title: Puzzle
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
    SummaryReply:
      title: SummaryReply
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
    Peg:
      title: Peg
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
    Move:
      title: Move
      type: object
      properties:
        disk:
          type: integer
          minimum: 1
          maximum: 1024
          description: 1 is the smallest.
        from:
          $ref: "#/components/schemas/Peg"
        to:
          $ref: "#/components/schemas/Peg"
      required:
        - disk
        - from
        - to
    SolutionReply:
      title: SolutionReply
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
    PageReply:
      title: PageReply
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
    Stacks:
      title: Stacks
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
    PositionReply:
      title: PositionReply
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
          description: The disks on each of the puzzle's pegs, bottom first.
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
    ClassicPeg:
      title: ClassicPeg
      type: string
      enum:
        - A
        - B
        - C
    Transfer:
      title: Transfer
      type: object
      properties:
        disks:
          type: integer
          minimum: 1
          maximum: 1024
        from:
          $ref: "#/components/schemas/ClassicPeg"
        to:
          $ref: "#/components/schemas/ClassicPeg"
      required:
        - disks
        - from
        - to
    ClosedFormExplanation:
      title: ClosedFormExplanation
      type: object
      properties:
        algorithm:
          type: string
          const: closed-form
        transfer:
          $ref: "#/components/schemas/Transfer"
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
    CallPhase:
      title: CallPhase
      type: string
      enum:
        - clearing
        - moving
        - restacking
    OpenCall:
      title: OpenCall
      type: object
      properties:
        disks:
          type: integer
          minimum: 1
          maximum: 1024
        from:
          $ref: "#/components/schemas/ClassicPeg"
        to:
          $ref: "#/components/schemas/ClassicPeg"
        spare:
          $ref: "#/components/schemas/ClassicPeg"
        phase:
          $ref: "#/components/schemas/CallPhase"
        detour:
          description: "Under restricted rules: the largest disk goes by way of `spare`."
          type: boolean
      required:
        - disks
        - from
        - to
        - spare
        - phase
    RecursiveExplanation:
      title: RecursiveExplanation
      type: object
      properties:
        algorithm:
          type: string
          const: recursive
        calls:
          type: array
          items:
            $ref: "#/components/schemas/OpenCall"
          description: Outermost first.
      required:
        - algorithm
        - calls
    Call:
      title: Call
      type: object
      properties:
        disks:
          type: integer
          minimum: 1
          maximum: 1024
        from:
          $ref: "#/components/schemas/ClassicPeg"
        to:
          $ref: "#/components/schemas/ClassicPeg"
        spare:
          $ref: "#/components/schemas/ClassicPeg"
      required:
        - disks
        - from
        - to
        - spare
    IterativeExplanation:
      title: IterativeExplanation
      type: object
      properties:
        algorithm:
          type: string
          const: iterative
        stack:
          type: array
          items:
            $ref: "#/components/schemas/Call"
          description: Bottom first.
      required:
        - algorithm
        - stack
    DiskDestination:
      title: DiskDestination
      type: object
      properties:
        disk:
          type: integer
          minimum: 1
          maximum: 1024
        peg:
          $ref: "#/components/schemas/ClassicPeg"
        destination:
          $ref: "#/components/schemas/ClassicPeg"
      required:
        - disk
        - peg
        - destination
    PropagationExplanation:
      title: PropagationExplanation
      type: object
      properties:
        algorithm:
          type: string
          const: propagation
        disks:
          type: array
          items:
            $ref: "#/components/schemas/DiskDestination"
          description: Largest first.
      required:
        - algorithm
        - disks
    ParkingPhase:
      title: ParkingPhase
      type: string
      enum:
        - parking
        - carrying
        - restacking
        - moving
    ParkingCall:
      title: ParkingCall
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
          $ref: "#/components/schemas/Peg"
        to:
          $ref: "#/components/schemas/Peg"
        free:
          type: array
          items:
            $ref: "#/components/schemas/Peg"
        parked:
          type: integer
          minimum: 0
          description: How many of the smallest wait on the first free peg.
        phase:
          $ref: "#/components/schemas/ParkingPhase"
      required:
        - disks
        - smallest
        - largest
        - from
        - to
        - free
        - parked
        - phase
    FrameStewartExplanation:
      title: FrameStewartExplanation
      type: object
      properties:
        algorithm:
          type: string
          const: frame-stewart
        calls:
          type: array
          items:
            $ref: "#/components/schemas/ParkingCall"
          description: Outermost first.
      required:
        - algorithm
        - calls
    RatedMove:
      title: RatedMove
      type: object
      properties:
        disk:
          type: integer
          minimum: 1
          maximum: 1024
          description: 1 is the smallest.
        from:
          $ref: "#/components/schemas/Peg"
        to:
          $ref: "#/components/schemas/Peg"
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
    SearchExplanation:
      title: SearchExplanation
      type: object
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
            $ref: "#/components/schemas/RatedMove"
          description: Each legal move, and the distance that it leaves; null where that is not known, and the
            move comes no closer.
      required:
        - algorithm
        - distance
        - moves
    Explanation:
      title: Explanation
      oneOf:
        - $ref: "#/components/schemas/ClosedFormExplanation"
        - $ref: "#/components/schemas/RecursiveExplanation"
        - $ref: "#/components/schemas/IterativeExplanation"
        - $ref: "#/components/schemas/PropagationExplanation"
        - $ref: "#/components/schemas/FrameStewartExplanation"
        - $ref: "#/components/schemas/SearchExplanation"
    ExplainReply:
      title: ExplainReply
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
          description: The disks on each of the puzzle's pegs, bottom first.
        move:
          anyOf:
            - $ref: "#/components/schemas/Move"
            - type: "null"
          description: The next move; null at the end.
        explanation:
          anyOf:
            - $ref: "#/components/schemas/Explanation"
              description: The algorithm's working state just before a move. Apart from `algorithm`, its fields
                are for display and may change.
            - type: "null"
      required:
        - puzzle
        - totalMoves
        - offset
        - position
        - stacks
        - move
        - explanation
    HintReply:
      title: HintReply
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
    RandomReply:
      title: RandomReply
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
    Verdict:
      title: Verdict
      type: string
      enum:
        - optimal
        - solved
        - unfinished
        - illegal
    FaultReason:
      title: FaultReason
      type: string
      enum:
        - no-such-peg
        - same-peg
        - forbidden-move
        - empty-peg
        - wrong-disk
        - larger-on-smaller
    Fault:
      title: Fault
      type: object
      properties:
        index:
          type: integer
          minimum: 0
        reason:
          $ref: "#/components/schemas/FaultReason"
        detail:
          type: string
      required:
        - index
        - reason
        - detail
    Excerpt:
      title: Excerpt
      type: object
      properties:
        line:
          type: integer
          minimum: 1
        text:
          type: string
      required:
        - line
        - text
    ReadPart:
      title: ReadPart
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
            - $ref: "#/components/schemas/Excerpt"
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
    Feedback:
      title: Feedback
      type: object
      properties:
        text:
          type: string
          description: A few sentences for the list's author. Their wording may change.
        cause:
          description: "Named only where it is certain: `no-moves`, `crashed`, `other-goal`, `other-size`,
            `reversed`, `disk-numbers`, `went-on`, `several-runs`, or outside the route `timed-out`,
            `build-failed` and `cut-off`. More may be added."
          type:
            - string
            - "null"
      required:
        - text
        - cause
    VerifyReply:
      title: VerifyReply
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
          $ref: "#/components/schemas/Verdict"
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
            - $ref: "#/components/schemas/Fault"
            - type: "null"
          description: The first illegal move.
        read:
          $ref: "#/components/schemas/ReadPart"
          description: Which part of the body was graded.
        stacks:
          $ref: "#/components/schemas/Stacks"
          description: "`position`, by peg, bottom first."
        nextMoves:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: Every legal move from `position`, in the order AB, AC, …, BA, ….
        feedback:
          $ref: "#/components/schemas/Feedback"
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
    WrittenPeg:
      title: WrittenPeg
      type:
        - string
        - integer
    WrittenMoveObject:
      title: WrittenMoveObject
      type: object
      properties:
        disk:
          type: integer
        from:
          $ref: "#/components/schemas/WrittenPeg"
        to:
          $ref: "#/components/schemas/WrittenPeg"
      required:
        - from
        - to
    WrittenMove:
      title: WrittenMove
      anyOf:
        - $ref: "#/components/schemas/WrittenMoveObject"
        - type: array
          items:
            $ref: "#/components/schemas/WrittenPeg"
          description: Such as `[1, 0, 2]` or `["A", "C"]`.
        - type: string
          description: Such as `A->C`.
    WrittenMoves:
      title: WrittenMoves
      anyOf:
        - type: array
          items:
            $ref: "#/components/schemas/WrittenMove"
        - type: string
    Rate:
      title: Rate
      anyOf:
        - type: number
          minimum: 0.01
          maximum: 1000000
        - type: string
          const: max
    HealthReply:
      title: HealthReply
      type: object
      properties:
        status:
          type: string
          const: ok
        version:
          type: string
      required:
        - status
        - version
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
        detail: On 4 pegs, the search reaches up to 14 scattered disks, not counting larger ones that are
          already in place; this start has 19. Use fewer disks, or the classic rules with a tower as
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
        detail: "This route is a WebSocket: connect with ws:// or wss://. For plain HTTP, use /v1/events or
          /v1/moves."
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
