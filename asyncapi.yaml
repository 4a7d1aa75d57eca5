# Generated from the schemas in src/protocol by `npm run specs`. Do not edit.
asyncapi: 3.0.0
info:
  title: hanoi-service stream
  version: 3.0.0
  description: >-
    Moves, live, as JSON text messages. The server remembers nothing: to resume, connect again with
    `offset` set to the number of moves carried out. Ignore fields and message types that you do not
    know.


    With `startAt`, every viewer of a URL gets the same move at the same time. The stream waits for
    that instant, or opens at the next move that is due. To rejoin, connect to the same URL again.


    `GET /v1/events` sends the same messages as server-sent events, and takes no commands.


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
  service:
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
              $ref: "#/components/schemas/Rate"
              default: 1
            paused:
              description: Begin paused.
              type: boolean
              default: false
            startAt:
              description: "When the move at `offset` is due: ISO 8601 with a zone, or milliseconds (not seconds)
                since 1970. Every viewer of the URL then sees the same move at the same time.
                Refused with `paused` or `rate=max`."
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
        name: StateMessage
        summary: Sent first, in answer to each command but `ack`, and to a viewer that is over a second
          behind its `startAt`.
        payload:
          $ref: "#/components/schemas/StateMessage"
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
        name: MovesMessage
        summary: From each `state` on, these join with no gap or repeat.
        payload:
          $ref: "#/components/schemas/MovesMessage"
        examples:
          - payload:
              type: moves
              offset: "0"
              moves:
                - disk: 1
                  from: A
                  to: B
      done:
        name: DoneMessage
        summary: The stream is at the end. It stays open for `seek` and `restart`.
        payload:
          $ref: "#/components/schemas/DoneMessage"
        examples:
          - payload:
              type: done
              offset: "3"
      heartbeat:
        name: HeartbeatMessage
        summary: Sent after 15 s of silence.
        payload:
          $ref: "#/components/schemas/HeartbeatMessage"
        examples:
          - payload:
              type: heartbeat
      error:
        name: ErrorMessage
        summary: A bad command, or the reason for the close that follows.
        payload:
          $ref: "#/components/schemas/ErrorMessage"
        examples:
          - payload:
              type: error
              title: Offset out of range
              status: 422
              code: offset-out-of-range
              detail: This solution has 3 moves, so offset must be from 0 to 3.
              id: 7
      pause:
        name: PauseCommand
        summary: No move follows its `state`.
        payload:
          $ref: "#/components/schemas/PauseCommand"
        examples:
          - payload:
              type: pause
      resume:
        name: ResumeCommand
        summary: Plays on.
        payload:
          $ref: "#/components/schemas/ResumeCommand"
        examples:
          - payload:
              type: resume
      step:
        name: StepCommand
        summary: Pauses, then sends one move as soon as the window allows.
        payload:
          $ref: "#/components/schemas/StepCommand"
        examples:
          - payload:
              type: step
      seek:
        name: SeekCommand
        summary: Jumps, stays paused or playing, and empties the window.
        payload:
          $ref: "#/components/schemas/SeekCommand"
        examples:
          - payload:
              type: seek
              offset: "2"
              id: 7
      restart:
        name: RestartCommand
        summary: Seeks to 0.
        payload:
          $ref: "#/components/schemas/RestartCommand"
        examples:
          - payload:
              type: restart
      rate:
        name: RateCommand
        summary: Takes effect at once.
        payload:
          $ref: "#/components/schemas/RateCommand"
        examples:
          - payload:
              type: rate
              rate: max
      ack:
        name: AckCommand
        summary: Every move before `offset` is carried out. Never answered.
        payload:
          $ref: "#/components/schemas/AckCommand"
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
    Rate:
      title: Rate
      anyOf:
        - type: number
          minimum: 0.01
          maximum: 1000000
        - type: string
          const: max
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
    CommandId:
      title: CommandId
      type:
        - string
        - number
    StateMessage:
      title: StateMessage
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
          description: The disks on each of the puzzle's pegs, bottom first.
        rate:
          $ref: "#/components/schemas/Rate"
        paused:
          type: boolean
        startAt:
          description: While the stream keeps to it. Each command but `resume` and `ack` leaves it.
          type: string
          format: date-time
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
      required:
        - type
        - puzzle
        - totalMoves
        - offset
        - position
        - stacks
        - rate
        - paused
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
    MovesMessage:
      title: MovesMessage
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
          description: The algorithm's working state just before a move. Apart from `algorithm`, its fields
            are for display and may change.
      required:
        - type
        - offset
        - moves
    DoneMessage:
      title: DoneMessage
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
    HeartbeatMessage:
      title: HeartbeatMessage
      type: object
      properties:
        type:
          type: string
          const: heartbeat
      required:
        - type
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
    ErrorMessage:
      title: ErrorMessage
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
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
      required:
        - type
        - title
        - status
        - code
        - detail
    PauseCommand:
      title: PauseCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: pause
      required:
        - type
    ResumeCommand:
      title: ResumeCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: resume
      required:
        - type
    StepCommand:
      title: StepCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: step
      required:
        - type
    CommandOffset:
      title: CommandOffset
      anyOf:
        - type: string
          pattern: ^\d+$
        - type: integer
          minimum: 0
    SeekCommand:
      title: SeekCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: seek
        offset:
          $ref: "#/components/schemas/CommandOffset"
      required:
        - type
        - offset
    RestartCommand:
      title: RestartCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: restart
      required:
        - type
    RateCommand:
      title: RateCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: rate
        rate:
          $ref: "#/components/schemas/Rate"
      required:
        - type
        - rate
    AckCommand:
      title: AckCommand
      type: object
      properties:
        id:
          $ref: "#/components/schemas/CommandId"
          description: A command's id comes back on its `state` or `error`.
        type:
          type: string
          const: ack
        offset:
          $ref: "#/components/schemas/CommandOffset"
      required:
        - type
        - offset
