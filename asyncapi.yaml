# Generated from the schemas in src/protocol by `npm run specs`. Do not edit.
asyncapi: 3.0.0
info:
  title: hanoi-service stream
  version: 2.0.0
  description: >-
    Moves, live, as JSON text messages. The server remembers nothing: to resume, connect again with
    `offset` set to the number of moves carried out. Ignore fields and message types that you do not
    know.


    With `startAt`, every viewer of a URL gets the same move at the same time. The stream waits for
    that instant, or opens at the next move that is due. To rejoin, connect to the same URL again.


    A refusal comes after the upgrade, as an `error` and then a close.


    | Close | Why | Reconnect |

    | --- | --- | --- |

    | 1008 | A bad URL or origin | no |

    | 1002, 1007 | A malformed frame; text that is not UTF-8 | no |

    | 1003, 1009 | A binary message; one over 4 KiB | no |

    | 1001 | Shutting down | yes |

    | 1011 | The service failed | yes, with back-off |

    | 1013 | A stream, rate or command limit | yes, with back-off |
defaultContentType: application/json
servers:
  local:
    host: localhost:3000
    protocol: ws
channels:
  stream:
    address: /v1/stream
    bindings:
      ws:
        method: GET
        query:
          type: object
          properties:
            disks:
              description: The number of disks. Needed when no position gives it.
              type: integer
              minimum: 1
              maximum: 1024
            from:
              description: "The start: a peg (the whole tower is on it), a position (`AABC`: one letter per disk,
                largest first) or stacks as JSON (`[[4,3],[2],[1]]`)."
              type: string
              default: A
            to:
              description: The goal, in any form of `from`. The last peg by default.
              type: string
            pegs:
              description: The number of pegs, lettered from A.
              type: integer
              minimum: 3
              maximum: 8
              default: 3
            rules:
              description: "`classic`, `adjacent` (only to a neighbour in the row), `cyclic` (only to the next
                peg, and from the last to A), or the allowed moves, as in `AB,BA,BC,CA`."
              type: string
              default: classic
            algorithm:
              description: The classic puzzle takes the first four, which give the same moves; `closed-form` is
                its default, and `propagation` needs a tower as its goal. Each variant has one,
                which is its default.
              type: string
              enum:
                - closed-form
                - recursive
                - iterative
                - propagation
                - frame-stewart
                - search
            offset:
              description: "How many moves have been made: the 0-based index of the next move."
              type: string
              pattern: ^\d+$
              default: "0"
            rate:
              description: Moves a second, or `max`.
              anyOf:
                - type: number
                  minimum: 0.01
                  maximum: 1000000
                - type: string
                  const: max
              default: 1
            paused:
              description: Begin paused.
              type: boolean
              default: false
            startAt:
              description: "When the move at `offset` is due: ISO 8601 with a zone, or milliseconds since 1970.
                Every viewer of the URL then sees the same move at the same time. Refused with
                `paused` or `rate=max`."
              type: string
            window:
              description: The most moves sent but not acknowledged.
              type: integer
              minimum: 1
            explain:
              description: Each `moves` message carries the explanation of its last move.
              type: boolean
              default: false
    messages:
      state:
        summary: Sent first, in answer to each command but `ack`, and to a viewer that is over a second
          behind its `startAt`.
        payload:
          type: object
          properties:
            type:
              type: string
              const: state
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
            rate:
              anyOf:
                - type: number
                  minimum: 0.01
                  maximum: 1000000
                - type: string
                  const: max
            paused:
              type: boolean
            startAt:
              description: While the stream keeps to it. Each command but `resume` and `ack` leaves it.
              type: string
              format: date-time
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
          required:
            - type
            - puzzle
            - totalMoves
            - offset
            - position
            - stacks
            - rate
            - paused
        examples:
          - payload:
              type: state
              puzzle:
                disks: 2
                from: AA
                to: CC
              totalMoves: "3"
              offset: "0"
              position: AA
              stacks:
                A:
                  - 2
                  - 1
                B: []
                C: []
              rate: 1
              paused: false
      moves:
        summary: From each `state` on, these join with no gap or repeat.
        payload:
          type: object
          properties:
            type:
              type: string
              const: moves
            offset:
              type: string
              pattern: ^\d+$
              description: The offset of the first move.
            moves:
              minItems: 1
              type: array
              items:
                $ref: "#/components/schemas/Move"
            explanation:
              $ref: "#/components/schemas/Explanation"
          required:
            - type
            - offset
            - moves
        examples:
          - payload:
              type: moves
              offset: "0"
              moves:
                - disk: 1
                  from: A
                  to: B
      done:
        summary: The stream is at the end. It stays open for `seek` and `restart`.
        payload:
          type: object
          properties:
            type:
              type: string
              const: done
            offset:
              type: string
              pattern: ^\d+$
          required:
            - type
            - offset
        examples:
          - payload:
              type: done
              offset: "3"
      heartbeat:
        summary: Sent after 15 s of silence.
        payload:
          type: object
          properties:
            type:
              type: string
              const: heartbeat
          required:
            - type
        examples:
          - payload:
              type: heartbeat
      error:
        summary: A bad command, or the reason for the close that follows.
        payload:
          type: object
          properties:
            type:
              type: string
              const: error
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
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
          required:
            - type
            - title
            - status
            - code
            - detail
        examples:
          - payload:
              type: error
              title: Offset out of range
              status: 422
              code: offset-out-of-range
              detail: This solution has 3 moves, so offset must be from 0 to 3.
              id: 7
      pause:
        summary: No move follows its `state`.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: pause
          required:
            - type
        examples:
          - payload:
              type: pause
      resume:
        summary: Plays on.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: resume
          required:
            - type
        examples:
          - payload:
              type: resume
      step:
        summary: Pauses, then sends one move as soon as the window allows.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: step
          required:
            - type
        examples:
          - payload:
              type: step
      seek:
        summary: Jumps, stays paused or playing, and empties the window.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: seek
            offset:
              anyOf:
                - type: string
                  pattern: ^\d+$
                - type: integer
                  minimum: 0
          required:
            - type
            - offset
        examples:
          - payload:
              type: seek
              offset: "2"
              id: 7
      restart:
        summary: Seeks to 0.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: restart
          required:
            - type
        examples:
          - payload:
              type: restart
      rate:
        summary: Takes effect at once.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: rate
            rate:
              anyOf:
                - type: number
                  minimum: 0.01
                  maximum: 1000000
                - type: string
                  const: max
          required:
            - type
            - rate
        examples:
          - payload:
              type: rate
              rate: max
      ack:
        summary: Every move before `offset` is carried out. Never answered.
        payload:
          type: object
          properties:
            id:
              description: A command's id comes back on its `state` or `error`.
              type:
                - string
                - number
            type:
              type: string
              const: ack
            offset:
              anyOf:
                - type: string
                  pattern: ^\d+$
                - type: integer
                  minimum: 0
          required:
            - type
            - offset
        examples:
          - payload:
              type: ack
              offset: "1"
operations:
  sendMessages:
    action: send
    channel:
      $ref: "#/channels/stream"
    messages:
      - $ref: "#/channels/stream/messages/state"
      - $ref: "#/channels/stream/messages/moves"
      - $ref: "#/channels/stream/messages/done"
      - $ref: "#/channels/stream/messages/heartbeat"
      - $ref: "#/channels/stream/messages/error"
  receiveCommands:
    action: receive
    channel:
      $ref: "#/channels/stream"
    messages:
      - $ref: "#/channels/stream/messages/pause"
      - $ref: "#/channels/stream/messages/resume"
      - $ref: "#/channels/stream/messages/step"
      - $ref: "#/channels/stream/messages/seek"
      - $ref: "#/channels/stream/messages/restart"
      - $ref: "#/channels/stream/messages/rate"
      - $ref: "#/channels/stream/messages/ack"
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
