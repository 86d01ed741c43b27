openapi: 3.1.0
info:
  title: hanoi
  version: 2.0.0
  summary: Solves Tower of Hanoi puzzles, and grades solutions
  description: |
    Solves, counts, draws, grades and makes Tower of Hanoi puzzles: up to 1000 disks on 3 to 16
    pegs, under any rules, from any position to any other.

    ## Terms

    - Disk 1 is the smallest. The first peg is peg 0.
    - A **position** has a list for each peg, bottom disk first: `[[3],[2,1],[]]`.
    - **Step** k is the position that move k leads to. Step 0 is the start.
    - A **count** is exact. It is a JSON integer, unless some count in the same answer is above
      2^53-1; then all of them are decimal strings. `BigInt(x)` and `int(x)` take both.

    ## Which puzzle is solved how

    | Pegs | Rules | Start and goal | `auto` uses | Most disks | Other methods |
    | --- | --- | --- | --- | --- | --- |
    | 3 | classic, adjacent | towers | `recursive` | 1000 | `stack`, `search` |
    | 3 | any | any | `recursive` | 1000 | `search` |
    | 4 to 16 | classic | towers | `recursive` (Frame-Stewart) | 1000 | `search`, `approximate` |
    | 4 | star | towers, off the centre | `recursive` | 1000 | `search`, `approximate` |
    | 4 to 16 | any | any | `search` | see below | `approximate`, up to 64 disks |

    A search takes pegs^n positions, and `--max-states` caps that. The largest disks do not count while
    they stand on their goal, and a goal that is near is found at any size. By default:

    | Pegs | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 to 16 |
    | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |
    | Most disks in a search | 15 | 14 | 10 | 9 | 8 | 8 | 7 | 7 | 6 | 6 |

    The manual's `docs/methods.md` says how far a larger `--max-states` reaches, and at what cost.

    ## Requests

    ASCII case, spaces around a value, leading zeros and a slash after the path do not matter. An
    empty value, or `null` in a body, stands for the default. A parameter that the route does not
    take is refused, except for `format`, `limit`, and names that begin with `_` or `utm_`.

    `/solve/`, `/state/`, `/verify/` and `/generate/` are thus the same routes as without the slash.
    This document describes the other formats and reports under them, so that in a generated client
    each plain call has a single type.

    ## HEAD and OPTIONS

    HEAD works wherever GET does, and gives the same headers with no body. OPTIONS on any path
    answers 204, with `Allow`, `Access-Control-Allow-Methods`, `Access-Control-Allow-Headers` (any)
    and `Access-Control-Max-Age`.

    ## Answers

    Later versions may add fields. A refusal is an RFC 9457 problem document, and comes before any
    move is sent. Every answer has `X-Content-Type-Options: nosniff`. For an origin that
    `--cors-origin` allows (by default, any) it also has `Access-Control-Allow-Origin` and
    `Access-Control-Expose-Headers`.

    An example's title is the request that gets it, with any body after the address.

servers:
  - url: .
    description: Wherever this document is served, under a proxy's prefix too

security: []

tags:
  - name: Puzzles
    description: Solving, grading and making them.
  - name: Other formats
    description: The same routes, as text, pictures, or other shapes of JSON.
  - name: Service
    description: The playground and the probes.

paths:
  /solve:
    parameters:
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/offset'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: solve
      tags: [Puzzles]
      summary: Stream a shortest solution
      description: |
        Moves are sent as they are made, in chunks. `offset` and `limit` cut a window from anywhere
        in the solution, and a window past its end is empty. The same version always gives the same
        moves for a puzzle and method, so windows from different servers fit together.

        A stream that breaks off lacks its last chunk, and whatever its format puts after the moves.
        A window of more than 1024 moves counts against `--max-streams`.

        `format` and `Accept` pick other bodies, as `GET /solve/` describes.
      parameters:
        - $ref: '#/components/parameters/nWithExample'
        - $ref: '#/components/parameters/limitWithExample'
        - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200': { $ref: '#/components/responses/Solution' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: solveByPost
      tags: [Puzzles]
      summary: Stream a shortest solution, with parameters in the body
      description: |
        As `GET /solve/`, but never cached. Parameters in the query and in the body count together.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/format'
        - $ref: '#/components/parameters/Last-Event-ID'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SolveRequest' }
            examples:
              window:
                value: { 'n': 3, offset: 2, limit: 4, format: object }
      responses:
        '200': { $ref: '#/components/responses/SolutionInFormat' }
        '204': { $ref: '#/components/responses/StreamOver' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /solve/:
    parameters:
      - $ref: '#/components/parameters/nWithExample'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/offset'
      - $ref: '#/components/parameters/limitWithExample'
      - $ref: '#/components/parameters/format'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Last-Event-ID'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: solveInFormat
      tags: [Other formats]
      summary: Stream a shortest solution in any format, or animate it
      responses:
        '200': { $ref: '#/components/responses/SolutionInFormat' }
        '204': { $ref: '#/components/responses/StreamOver' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /count:
    parameters:
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: count
      tags: [Puzzles]
      summary: Count the moves of a shortest solution
      description: |
        Gives the exact length, without making the moves.
      parameters:
        - $ref: '#/components/parameters/nWithExample'
        - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200': { $ref: '#/components/responses/Total' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: countByPost
      tags: [Puzzles]
      summary: Count the moves of a shortest solution, with parameters in the body
      description: |
        As `GET /count`, but never cached. Parameters in the query and in the body count together.
      parameters:
        - $ref: '#/components/parameters/n'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Puzzle' }
            examples:
              ownRules:
                value: { 'n': 3, names: [a, b, c], allow: [a>b, b>c, c>a] }
      responses:
        '200': { $ref: '#/components/responses/Total' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /state:
    parameters:
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/step'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: state
      tags: [Puzzles]
      summary: Show one step of the solution
      description: |
        Gives the position after `step` moves of what `/solve` sends, and the move that follows.
      parameters:
        - $ref: '#/components/parameters/nWithExample'
        - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200': { $ref: '#/components/responses/State' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: stateByPost
      tags: [Puzzles]
      summary: Show one step of the solution, with parameters in the body
      description: |
        As `GET /state`, but never cached. Parameters in the query and in the body count together.
      parameters:
        - $ref: '#/components/parameters/n'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/StateRequest' }
            examples:
              halfway:
                value: { 'n': 3, step: 3 }
      responses:
        '200': { $ref: '#/components/responses/State' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /state/:
    parameters:
      - $ref: '#/components/parameters/nWithExample'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/step'
      - name: format
        in: query
        description: Any other value is passed over, and gives JSON.
        required: true
        schema: { type: string, enum: [svg] }
        example: svg
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: drawState
      tags: [Other formats]
      summary: Draw one step of the solution
      responses:
        '200': { $ref: '#/components/responses/Picture' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /hint:
    parameters:
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: hint
      tags: [Puzzles]
      summary: Rank the legal moves
      description: |
        Gives the distance from the start to the goal, and each legal move with the distance after
        it. More than three pegs need a search, unless `method` is `approximate`: the distances are then
        those of its solutions, and following the first move again and again reaches the goal. Other
        methods have no effect.
      parameters:
        - $ref: '#/components/parameters/nWithExample'
        - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200': { $ref: '#/components/responses/Hint' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: hintByPost
      tags: [Puzzles]
      summary: Rank the legal moves, with parameters in the body
      description: |
        As `GET /hint`, but never cached. Parameters in the query and in the body count together.
      parameters:
        - $ref: '#/components/parameters/n'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Puzzle' }
            examples:
              midGame:
                value: { start: [[3], [2, 1], []] }
      responses:
        '200': { $ref: '#/components/responses/Hint' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /verify:
    parameters:
      - $ref: '#/components/parameters/n'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/pattern'
      - $ref: '#/components/parameters/disk_names'
      - $ref: '#/components/parameters/answer_tag'
      - $ref: '#/components/parameters/strict'
      - $ref: '#/components/parameters/report'
      - $ref: '#/components/parameters/trace'
      - $ref: '#/components/parameters/X-Request-Id'
    post:
      operationId: verify
      tags: [Puzzles]
      summary: Judge a list of moves
      description: |
        Plays the moves from the start, and stops at the first illegal one. That is a verdict, with
        status 200. `method` has no effect.

        The body's content tells its form; `Content-Type` is not consulted. It may be a language
        model's whole reply, a program's output, or what `/solve` sent in any format but `svg`.

        | `read.form` | Looks like |
        | --- | --- |
        | `list` | `[disk,from,to]`, `[from,to]` or `{"disk":1,"from":"A","to":"C"}`, as JSON, NDJSON or Python writes them |
        | `table` | CSV, or cells between `;`, tabs or Markdown's bars, under a header |
        | `lines` | `Move disk 1 from A to C`, `A -> C` or `1 3`, in any language |
        | `positions` | a position on each line |
        | `pattern` | whatever the parameter `pattern` says |

        An empty body or list is zero moves, but text without any move is a 400.

        An object with `moves` may give the whole request. But once the query gives the disks, by
        `n`, `start` or `goal`, a member that would change the puzzle or the way of reading is
        refused, and any other is passed over. The `names` of a saved solution still label its pegs.
      requestBody: { $ref: '#/components/requestBodies/Moves' }
      responses:
        '200': { $ref: '#/components/responses/Verdict' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /verify/:
    parameters:
      - $ref: '#/components/parameters/n'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/pattern'
      - $ref: '#/components/parameters/disk_names'
      - $ref: '#/components/parameters/answer_tag'
      - $ref: '#/components/parameters/strict'
      - $ref: '#/components/parameters/report'
      - $ref: '#/components/parameters/trace'
      - $ref: '#/components/parameters/X-Request-Id'
    post:
      operationId: verifyAsReport
      tags: [Other formats]
      summary: Judge a list of moves, in words or as CSV
      description: |
        As `POST /verify`, with the other answers that `report` picks.
      requestBody: { $ref: '#/components/requestBodies/Moves' }
      responses:
        '200': { $ref: '#/components/responses/VerdictAsReport' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /grade:
    parameters:
      - $ref: '#/components/parameters/n'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/pattern'
      - $ref: '#/components/parameters/disk_names'
      - $ref: '#/components/parameters/answer_tag'
      - $ref: '#/components/parameters/strict'
      - $ref: '#/components/parameters/report'
      - $ref: '#/components/parameters/reply_key'
      - $ref: '#/components/parameters/puzzle_key'
      - $ref: '#/components/parameters/by'
      - $ref: '#/components/parameters/pass_at'
      - $ref: '#/components/parameters/X-Request-Id'
    post:
      operationId: grade
      tags: [Puzzles]
      summary: Judge many replies at once
      description: |
        Gives each record the verdict of `/verify`, and sums them up. A record that cannot be read,
        or whose reply has no moves, gets an `error`, and the rest go on. The query's puzzle serves
        the records that have no `puzzle`, and its `pattern`, `disk_names`, `answer_tag` and `strict`
        serve those whose `puzzle` lacks them.
      requestBody:
        description: UTF-8, of up to `--max-body` bytes.
        content:
          # The example is here, since Swagger UI quotes one whose media type has "json" in its name.
          text/plain:
            schema:
              type: string
              description: A `Record` on each line. Indented records are read too.
            examples:
              replies:
                value: |
                  {"id":"a","n":2,"reply":"A->B, A->C, B->C"}
                  {"id":"b","puzzle":{"n":1,"to":"mid"},"reply":"<answer>[[1,0,1]]</answer>"}
          application/x-ndjson:
            schema: { type: string, description: The same lines. }
          application/json:
            schema:
              anyOf:
                - type: array
                  items: { $ref: '#/components/schemas/Record' }
                - $ref: '#/components/schemas/Record'
            examples:
              chat:
                summary: POST /grade?by=model,n&pass_at=1
                value:
                  - model: small
                    'n': 1
                    reply:
                      - { role: user, content: Solve the puzzle. }
                      - { role: assistant, content: Move disk 1 from A to C }
              toolCall:
                value:
                  'n': 1
                  reply:
                    role: assistant
                    content:
                      - { type: text, text: One move will do. }
                      - { type: tool_use, name: move, input: { from: A, to: C } }
      responses:
        '200': { $ref: '#/components/responses/Grades' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /generate:
    parameters:
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/count'
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/distance'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: generate
      tags: [Puzzles]
      summary: Make random puzzles
      description: |
        Draws different starts for the goal, or goals too with `goal=random`. The same request gives
        the same puzzles on every machine and in every later version, and a smaller `count` gives
        the first of a larger one. `method` has no effect.

        Add a `reply` to each record, and they are a body for `/grade`.
      parameters:
        - $ref: '#/components/parameters/nWithExample'
        - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200': { $ref: '#/components/responses/Puzzles' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: generateByPost
      tags: [Puzzles]
      summary: Make random puzzles, with parameters in the body
      description: |
        As `GET /generate/`, but never cached. Parameters in the query and in the body count together.
      parameters:
        - $ref: '#/components/parameters/n'
        - $ref: '#/components/parameters/recordFormat'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/GenerateRequest' }
            examples:
              fiveMoves:
                value: { 'n': 3, count: 2, distance: 5, format: json }
      responses:
        '200': { $ref: '#/components/responses/PuzzlesInFormat' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /generate/:
    parameters:
      - $ref: '#/components/parameters/nWithExample'
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/recordFormat'
      - $ref: '#/components/parameters/count'
      - $ref: '#/components/parameters/seed'
      - $ref: '#/components/parameters/distance'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: generateInFormat
      tags: [Other formats]
      summary: Make random puzzles, as JSON or a record a line
      responses:
        '200': { $ref: '#/components/responses/PuzzlesInFormat' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '422': { $ref: '#/components/responses/Unprocessable' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /puzzle:
    parameters:
      - $ref: '#/components/parameters/rules'
      - $ref: '#/components/parameters/allow'
      - $ref: '#/components/parameters/pegs'
      - $ref: '#/components/parameters/names'
      - $ref: '#/components/parameters/from'
      - $ref: '#/components/parameters/to'
      - $ref: '#/components/parameters/start'
      - $ref: '#/components/parameters/goal'
      - $ref: '#/components/parameters/method'
      - $ref: '#/components/parameters/X-Request-Id'
    get:
      operationId: describe
      tags: [Puzzles]
      summary: Describe a puzzle, with a prompt
      description: |
        Gives the puzzle as the service understood it, the moves that its rules allow, and a prompt
        for a person or a language model. Nothing is solved, so `method` has no effect.
      parameters:
        - $ref: '#/components/parameters/nWithExample'
        - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200': { $ref: '#/components/responses/DescribedPuzzle' }
        '304': { $ref: '#/components/responses/NotModified' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }
    post:
      operationId: describeByPost
      tags: [Puzzles]
      summary: Describe a puzzle, with a prompt, with parameters in the body
      description: |
        As `GET /puzzle`, but never cached. Parameters in the query and in the body count together.
      parameters:
        - $ref: '#/components/parameters/n'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Puzzle' }
            examples:
              midGame:
                value: { start: [[3], [2, 1], []] }
      responses:
        '200': { $ref: '#/components/responses/DescribedPuzzle' }
        '400': { $ref: '#/components/responses/BadRequest' }
        '413': { $ref: '#/components/responses/TooLarge' }
        '415': { $ref: '#/components/responses/Encoded' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

  /docs:
    get:
      operationId: getDocs
      tags: [Service]
      summary: This document, as a page
      description: |
        A page on which each operation can be tried. It loads Swagger UI from a CDN.
      parameters:
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/X-Request-Id'
      responses:
        '200': { $ref: '#/components/responses/Page' }
        '304': { $ref: '#/components/responses/NotModified' }
        '4XX': { $ref: '#/components/responses/Refused' }

  /:
    get:
      operationId: getPlayground
      tags: [Service]
      summary: The playground
      description: |
        A page that plays and shows puzzles in a browser.
      parameters:
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/X-Request-Id'
      responses:
        '200': { $ref: '#/components/responses/Page' }
        '304': { $ref: '#/components/responses/NotModified' }
        '308': { $ref: '#/components/responses/AddSlash' }
        '4XX': { $ref: '#/components/responses/Refused' }

  /web/{file}:
    get:
      operationId: getPlaygroundFile
      tags: [Service]
      summary: A file of the playground
      description: |
        Which files exist may change from one version to the next.
      parameters:
        - $ref: '#/components/parameters/file'
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/X-Request-Id'
      responses:
        '200': { $ref: '#/components/responses/PlaygroundFile' }
        '304': { $ref: '#/components/responses/NotModified' }
        '4XX': { $ref: '#/components/responses/Refused' }

  /openapi.yaml:
    get:
      operationId: getDescription
      tags: [Service]
      summary: This document
      parameters:
        - $ref: '#/components/parameters/If-None-Match'
        - $ref: '#/components/parameters/X-Request-Id'
      responses:
        '200': { $ref: '#/components/responses/Description' }
        '304': { $ref: '#/components/responses/NotModified' }
        '4XX': { $ref: '#/components/responses/Refused' }

  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Liveness probe
      description: |
        Succeeds for as long as the process answers.
      parameters:
        - $ref: '#/components/parameters/X-Request-Id'
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
        '4XX': { $ref: '#/components/responses/Refused' }

  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Readiness probe
      description: |
        Once the server is shutting down, an open connection gets `busy` and a new one no answer.
      parameters:
        - $ref: '#/components/parameters/X-Request-Id'
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
        '4XX': { $ref: '#/components/responses/Refused' }
        '503': { $ref: '#/components/responses/Unavailable' }

components:
  parameters:
    'n':
      name: 'n'
      in: query
      description: The number of disks. Required, unless the body, `start` or `goal` gives it.
      schema: { $ref: '#/components/schemas/DiskCount' }
    # A form fills in a parameter's example, so an operation that has a body takes none.
    nWithExample:
      name: 'n'
      in: query
      description: The number of disks. Required, unless `start` or `goal` is given.
      schema: { $ref: '#/components/schemas/DiskCount' }
      example: 3
    rules:
      name: rules
      in: query
      description: |
        Which moves are allowed. Not together with `allow`.

        | Value | A disk may go |
        | --- | --- |
        | `classic` (default) | from any peg to any other |
        | `adjacent`, `linear`, `restricted` | to a neighbouring peg |
        | `cyclic` | to the next peg, and from the last to the first |
        | `star` | to or from the second peg |
      schema: { $ref: '#/components/schemas/Rules' }
    allow:
      name: allow
      in: query
      description: |
        Rules of your own, as a list of the allowed moves: `left>mid,mid>right,right>left`, or as a
        chain, `left>mid>right>left`. They must lead from every peg to every other. `->`, `→` and
        `＞` are arrows too.
      schema: { type: string }
    pegs:
      name: pegs
      in: query
      description: The number of pegs. By default what `names`, `start` or `goal` implies, or else 3.
      schema: { $ref: '#/components/schemas/PegCount' }
    names:
      name: names
      in: query
      description: |
        The pegs' names, with commas between. By default `left,mid,right`, which also answer to `A`,
        `B`, `C` and `middle`; more pegs are `A,B,C,D` and so on.

        A name has 1 to 32 bytes of UTF-8, without `,`, `>` or control characters, and starts with
        none of `=+-@`. No two may differ only in ASCII case. If one is a whole number (of up to 15
        digits), all must be, and they replace the pegs' own numbers: `1,2,3` counts from 1.
      schema: { type: string }
    from:
      name: from
      in: query
      description: The peg on which the tower starts, by name or number. By default the first.
      schema: { type: string }
    to:
      name: to
      in: query
      description: The peg on which the tower ends, by name or number. By default the last.
      schema: { type: string }
    start:
      name: start
      in: query
      description: |
        A position to start from, instead of `from`: `[[3],[2,1],[]]`, or `3/2,1/` for short. The
        short form with more than three pegs needs `pegs` or `names` as well.
      schema: { type: string }
    goal:
      name: goal
      in: query
      description: A position to end in, instead of `to`, written like `start`. `/generate` also takes `random`.
      schema: { type: string }
    method:
      name: method
      in: query
      description: |
        | Value | How it solves |
        | --- | --- |
        | `auto` (default) | by `recursive` if it can, else by `search` |
        | `recursive`, `recursion` | divides the puzzle at the largest disk |
        | `stack`, `iterative` | plays on three stacks, and makes the same moves as `recursive` |
        | `search` | breadth-first; it may find other moves, but no more of them |
        | `approximate` | any puzzle of up to 64 disks, perhaps in more moves than are needed; on three pegs it is `recursive` |
      schema: { $ref: '#/components/schemas/Method' }
    offset:
      name: offset
      in: query
      description: How many moves to skip. By default none.
      schema: { $ref: '#/components/schemas/Count' }
    limit:
      name: limit
      in: query
      description: The most moves to send. By default all that are left.
      schema: { $ref: '#/components/schemas/Count' }
    limitWithExample:
      name: limit
      in: query
      description: The most moves to send. By default all that are left.
      schema: { $ref: '#/components/schemas/Count' }
      example: 100
    format:
      name: format
      in: query
      description: |
        Without it, `Accept` picks: each type has the q-value of the most specific range that matches
        it, and the highest wins. If it accepts none, the format is `json`, or the first not refused.

        | Value | Media type | Body |
        | --- | --- | --- |
        | `json` | `application/json` | an array of the moves, whose last element is the summary |
        | `object` | `application/json` | the summary, with the moves in `moves` |
        | `compact` | `application/json` | the same, with each move as `[disk,from,to]` in numbers |
        | `ndjson` | `application/x-ndjson` | a line for each move, and one for the summary |
        | `jsonl` | `application/jsonl` | the same |
        | `sse` | `text/event-stream` | an event for each move, then the summary as the event `done` |
        | `csv` | `text/csv` | a header and a row for each move |
        | `text` | `text/plain` | a sentence for each move, and one with the total |
        | `svg` | `image/svg+xml` | an animation; `Accept` never picks it |
      schema: { $ref: '#/components/schemas/Format' }
    step:
      name: step
      in: query
      description: How many moves have been made, from 0 (the default) to the total.
      schema: { $ref: '#/components/schemas/Count' }
    trace:
      name: trace
      in: query
      description: Adds `trace` to the verdict, with up to this many moves.
      schema: { $ref: '#/components/schemas/TraceLength' }
    pattern:
      name: pattern
      in: query
      description: |
        How a move is written, such as `move({disk}, {from}, {to})`. It needs `{to}`, and `{from}` or
        `{disk}`. `{}` stands for any one word or number, and the rest is plain text, whatever its
        case and spacing. Every match in the answer is then a move, and nothing else is.
      schema: { type: string }
    disk_names:
      name: disk_names
      in: query
      description: "The disks' labels, smallest first, with commas between: `a,b,c`, `0,1,2` or `3,2,1`."
      schema: { type: string }
    answer_tag:
      name: answer_tag
      in: query
      description: |
        A tag's name, such as `answer`. Only the last closed element of that name is read, and a
        reply without one has no answer.
      schema: { type: string }
    strict:
      name: strict
      in: query
      description: |
        By default true: where one of `read.doubts` could change the outcome, that is `doubtful`, and
        the answer is not solved. With false, the moves are judged as they were read.
      schema: { type: boolean }
    report:
      name: report
      in: query
      description: |
        | Value | Media type | Body |
        | --- | --- | --- |
        | `json` (default) | `application/json`, or `application/x-ndjson` from `/grade` | every field |
        | `text` | `text/plain` | for a person: the message and the doubts, or from `/grade` a table |
        | `csv` | `text/csv` | a header, and a row for each verdict, or with `by` for each group |
      schema: { $ref: '#/components/schemas/Report' }
    reply_key:
      name: reply_key
      in: query
      description: Where each record has its reply, as members and indexes with dots between, such as `response.choices.0.text`.
      schema: { type: string }
    puzzle_key:
      name: puzzle_key
      in: query
      description: Where each record has its puzzle, as an object of parameters or a number of disks. It is a path like `reply_key`, such as `doc.puzzle`.
      schema: { type: string }
    by:
      name: by
      in: query
      description: |
        Adds `groups` to the summary. It has up to 8 names with commas between, such as `model,n`.
        Each is a member of the records, which may be a path as in `reply_key`, or else `n`, `pegs`,
        `rules` or `minimum` of their puzzles. More than 10,000 groups are refused.
      schema: { type: string }
    pass_at:
      name: pass_at
      in: query
      description: |
        Gives each group `pass_at`, the chance that at least one of this many replies solves a puzzle.
        Without `by`, all the records are one group.
      schema: { type: integer, minimum: 1, maximum: 1000000 }
    recordFormat:
      name: format
      in: query
      description: An array (the default), or a record a line.
      schema: { $ref: '#/components/schemas/RecordFormat' }
    count:
      name: count
      in: query
      description: How many puzzles, all different. By default 1.
      schema: { $ref: '#/components/schemas/PuzzleCount' }
    seed:
      name: seed
      in: query
      description: A whole number below 2^64. By default 0.
      schema: { $ref: '#/components/schemas/Count' }
    distance:
      name: distance
      in: query
      description: The length of a shortest solution, such as `47`, or a range, `10-20`. By default any but 0.
      schema: { $ref: '#/components/schemas/Distance' }
    file:
      name: file
      in: path
      description: The file's name.
      schema: { type: string }
      required: true
      example: index.html
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: |
        For `sse` only. A move's number gets the rest of the same window, and then the summary of the
        whole window. `done` gets 204.
      schema: { type: string }
    If-None-Match:
      name: If-None-Match
      in: header
      description: An `ETag` from an earlier answer. A match gets 304, with no solving.
      schema: { type: string }
    X-Request-Id:
      name: X-Request-Id
      in: header
      description: An id for the answer and the log. It is replaced unless it has 1 to 128 visible ASCII characters, with no quote or backslash.
      schema: { type: string }

  requestBodies:
    Moves:
      description: |
        UTF-8, of up to `--max-body` bytes (64 MiB by default). Unless it is an object that gives
        the puzzle, fill in `n` as well.
      content:
        application/json:
          schema:
            oneOf:
              - $ref: '#/components/schemas/WrittenMoves'
              - $ref: '#/components/schemas/VerifyRequest'
          examples:
            withPuzzle:
              value: { start: [[3], [2, 1], []], moves: [[0, 2], [1, 0], [1, 2], [0, 2]] }
            triples:
              summary: POST /verify?n=3
              value: [[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]
        text/plain:
          schema: { type: string }
          examples:
            reply:
              summary: POST /verify?n=3
              value: |
                Seven moves will do.
                <answer>
                Move disk 1 from A to C
                Move disk 2 from A to B
                Move disk 1 from C to B
                Move disk 3 from A to C
                Move disk 1 from B to A
                Move disk 2 from B to C
                Move disk 1 from A to C
                </answer>
        application/x-ndjson:
          schema: { type: string }
          examples:
            lines:
              summary: POST /verify?n=3
              value: "[0,2]\n[0,1]\n[2,1]\n[0,2]\n[1,0]\n[1,2]\n[0,2]\n"
        text/csv:
          schema: { type: string }
          examples:
            table:
              summary: POST /verify?n=3
              value: "from,to\nA,C\nA,B\nC,B\nA,C\nB,A\nB,C\nA,C\n"

  headers:
    Allow:
      description: The methods that the path takes. Sent with 405.
      schema: { type: string }
    Cache-Control:
      description: |
        `public, max-age=3600` for a puzzle's answer to GET, `no-cache` for the playground and this
        document, and `no-store` for the rest, which includes `sse` and long HTTP/1.0 answers.
      required: true
      schema: { type: string }
    Content-Encoding:
      description: |
        From about 1 KB, in any format but `sse`. The highest q-value in `Accept-Encoding` wins, and
        `*` means gzip. Among equals it is zstd for an answer that is sure to be under 32 MiB, and
        else gzip.
      schema: { type: string, enum: [zstd, gzip] }
    Content-Security-Policy:
      description: Confines a page to its own origin, and `/docs` to that and Swagger UI's.
      schema: { type: string }
    ETag:
      description: A weak tag, on what may be cached. All spellings of a request share one.
      schema: { type: string, pattern: '^W/".+"$' }
    Vary:
      description: Those of `Accept`, `Accept-Encoding` and `Origin` that can change the answer.
      schema: { type: string }
    X-Total-Count:
      description: The length of the whole solution, in up to several hundred digits.
      required: true
      schema: { type: string, pattern: '^[0-9]+$' }
    X-Hanoi-Method:
      description: The method that made the moves.
      required: true
      schema: { type: string, enum: [recursive, stack, search, approximate] }
    X-Accel-Buffering:
      description: Tells nginx to pass the stream on as it comes.
      required: true
      schema: { type: string, enum: ['no'] }
    X-Request-Id:
      description: The request's own id, or a new one. The log has it too.
      required: true
      schema: { type: string, minLength: 1 }

  responses:
    Solution:
      description: The moves of the window, and then the summary.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Encoding: { $ref: '#/components/headers/Content-Encoding' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
        X-Total-Count: { $ref: '#/components/headers/X-Total-Count' }
        X-Hanoi-Method: { $ref: '#/components/headers/X-Hanoi-Method' }
        X-Accel-Buffering: { $ref: '#/components/headers/X-Accel-Buffering' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/ArraySolution' }
          examples:
            json:
              summary: GET /solve?n=2
              value:
                - { disk: 1, from: left, to: mid }
                - { disk: 2, from: left, to: right }
                - { disk: 1, from: mid, to: right }
                - total: 3
                  offset: 0
                  count: 3
                  optimality: proven
                  names: [left, mid, right]
    SolutionInFormat:
      description: The moves of the window.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Encoding: { $ref: '#/components/headers/Content-Encoding' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
        X-Total-Count: { $ref: '#/components/headers/X-Total-Count' }
        X-Hanoi-Method: { $ref: '#/components/headers/X-Hanoi-Method' }
        X-Accel-Buffering: { $ref: '#/components/headers/X-Accel-Buffering' }
      content:
        application/json:
          schema:
            anyOf:
              - $ref: '#/components/schemas/ArraySolution'
              - $ref: '#/components/schemas/ObjectSolution'
              - $ref: '#/components/schemas/CompactSolution'
          examples:
            object:
              summary: GET /solve?n=64&offset=9223372036854775807&limit=1&format=object
              value:
                total: '18446744073709551615'
                offset: '9223372036854775807'
                count: '1'
                optimality: proven
                names: [left, mid, right]
                moves: [{ disk: 64, from: left, to: right }]
            compact:
              summary: GET /solve?n=3&pegs=4&format=compact
              value:
                total: 5
                offset: 0
                count: 5
                optimality: proven
                names: [A, B, C, D]
                moves: [[1, 0, 1], [2, 0, 2], [3, 0, 3], [2, 2, 3], [1, 1, 3]]
        application/x-ndjson:
          schema:
            type: string
            description: A `Move` on each line, and a `Summary` on the last.
          examples:
            ndjson:
              summary: GET /solve?n=1&rules=adjacent&format=ndjson
              value: |
                {"disk":1,"from":"left","to":"mid"}
                {"disk":1,"from":"mid","to":"right"}
                {"total":2,"offset":0,"count":2,"optimality":"proven","names":["left","mid","right"]}
        application/jsonl:
          schema:
            type: string
            description: The same as `application/x-ndjson`.
        image/svg+xml:
          schema:
            type: string
            description: An animation of up to 1024 moves that loops in an `<img>`, with no script.
        text/event-stream:
          schema:
            type: string
            description: |
              Unnamed events whose data is a `Move` and whose id is its number in the whole solution,
              from 1. The last event has `done` as its name and id, and a `Summary` as its data.
          examples:
            sse:
              summary: GET /solve?n=2&offset=2&format=sse
              value: |+
                id: 3
                data: {"disk":1,"from":"mid","to":"right"}

                event: done
                id: done
                data: {"total":3,"offset":2,"count":1,"optimality":"proven","names":["left","mid","right"]}

        text/csv:
          schema:
            type: string
            description: RFC 4180, in UTF-8, with CRLF line ends and no summary.
          examples:
            csv:
              summary: GET /solve?n=2&format=csv
              value: "disk,from,to\r\n1,left,mid\r\n2,left,right\r\n1,mid,right\r\n"
        text/plain:
          schema:
            type: string
            description: In UTF-8. The number after "Move" is the disk's.
          examples:
            text:
              summary: GET /solve?n=2&format=text
              value: |
                Move 1 from left to mid
                Move 2 from left to right
                Move 1 from mid to right
                It needs 3 steps!
    StreamOver:
      description: '`Last-Event-ID` was `done`. This keeps `EventSource` from reconnecting again.'
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
    Total:
      description: The length of a shortest solution.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Total' }
          examples:
            adjacent:
              summary: GET /count?n=3&rules=adjacent
              value: { total: 26, optimality: proven }
            large:
              summary: GET /count?n=64
              value: { total: '18446744073709551615', optimality: proven }
            fivePegs:
              summary: GET /count?n=6&pegs=5
              value: { total: 15, optimality: presumed }
    State:
      description: The solution at one step.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/State' }
          examples:
            underWay:
              summary: GET /state?n=3&step=1
              value:
                step: 1
                total: 7
                position: [[3, 2], [], [1]]
                names: [left, mid, right]
                next: { disk: 2, from: left, to: mid }
                calls:
                  - { disks: 3, largest: 3, from: left, to: right }
                  - { disks: 2, largest: 2, from: left, to: mid }
            finished:
              summary: GET /state?n=3&step=7
              value:
                step: 7
                total: 7
                position: [[], [], [3, 2, 1]]
                names: [left, mid, right]
                next: null
                calls: []
    Picture:
      description: The position, with the goal as a dashed outline, a title and a description.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Encoding: { $ref: '#/components/headers/Content-Encoding' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
        X-Accel-Buffering: { $ref: '#/components/headers/X-Accel-Buffering' }
      content:
        image/svg+xml:
          schema: { type: string }
    Hint:
      description: The legal moves, best first.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Hint' }
          examples:
            midGame:
              summary: GET /hint?start=3/2,1/
              value:
                remaining: 4
                names: [left, mid, right]
                moves:
                  - { disk: 3, from: left, to: right, remaining: 3 }
                  - { disk: 1, from: mid, to: left, remaining: 5 }
                  - { disk: 1, from: mid, to: right, remaining: 5 }
    Verdict:
      description: What the moves come to, legal or not.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Verdict' }
          examples:
            optimal:
              summary: POST /verify?n=2 [[0,1],[0,2],[1,2]]
              value:
                valid: true
                solved: true
                count: 3
                skipped: 0
                position: [[], [], [2, 1]]
                names: [left, mid, right]
                illegal: null
                minimum: 3
                optimality: proven
                optimal: true
                remaining: 0
                first_detour: null
                score: 1
                progress: 1
                outcome: optimal
                message: Solved in 3 moves, the fewest possible.
                would_solve: null
                read:
                  form: list
                  first_line: 1
                  last_line: 1
                  moves: 3
                  pegs: ['0', '1', '2']
                  largest_disk: null
                  cut_off: false
                  skipped_lines: []
                  doubts: []
            illegal:
              summary: POST /verify?n=2 [[0,1],[0,1]]
              value:
                valid: false
                solved: false
                count: 1
                skipped: 0
                position: [[2], [1], []]
                names: [left, mid, right]
                illegal:
                  move: 2
                  reason: larger_on_smaller
                  detail: disk 2 cannot go on the smaller disk 1 on peg 1
                  line: 1
                  column: 8
                  end_column: 13
                minimum: 3
                optimality: proven
                optimal: false
                remaining: 2
                first_detour: null
                score: 0
                progress: 0.3333333333333333
                outcome: illegal
                message: 'Move 2, on line 1, is illegal: disk 2 cannot go on the smaller disk 1 on peg 1.'
                would_solve: null
                read:
                  form: list
                  first_line: 1
                  last_line: 1
                  moves: 2
                  pegs: ['0', '1', '2']
                  largest_disk: null
                  cut_off: false
                  skipped_lines: []
                  doubts: []
            tooLargeToGrade:
              summary: POST /verify?n=7&pegs=11&rules=cyclic [[0,1],[1,2]]
              value:
                valid: true
                solved: false
                count: 2
                skipped: 0
                position: [[7, 6, 5, 4, 3, 2], [], [1], [], [], [], [], [], [], [], []]
                names: [A, B, C, D, E, F, G, H, I, J, K]
                illegal: null
                score: 0
                outcome: unfinished
                message: The moves are legal, but end after move 2, short of the goal.
                would_solve: { 'n': 1, to: C }
                read:
                  form: list
                  first_line: 1
                  last_line: 1
                  moves: 2
                  pegs: ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '10']
                  largest_disk: null
                  cut_off: false
                  skipped_lines: []
                  doubts: []
    VerdictAsReport:
      description: The verdict, as `report` asks for it.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Verdict' }
        text/plain:
          schema:
            type: string
            description: For `report=text`. It is for people, and its layout may change.
        text/csv:
          schema:
            type: string
            description: |
              For `report=csv`, a header and one row. The columns are `outcome`, `solved`, `optimal`,
              `score`, `progress`, `count`, `minimum`, `first_illegal`, `doubts` and `message`.
    Grades:
      description: A line for each record, in order, and one for them all.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/x-ndjson:
          schema:
            type: string
            description: A `Grade` on each line, and a `GradeSummary` on the last.
        text/plain:
          schema:
            type: string
            description: For `report=text`. It is for people, and its layout may change.
        text/csv:
          schema:
            type: string
            description: |
              For `report=csv`, a row for each record, with `id` and then the columns of `/verify/`.
              Where there are groups, a row for each: its `by` values, and then the rest of `Group`.
    Puzzles:
      description: The puzzles.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/GeneratedPuzzles' }
    PuzzlesInFormat:
      description: The puzzles.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/GeneratedPuzzles' }
        application/x-ndjson:
          schema:
            type: string
            description: A `GeneratedPuzzle` on each line.
        application/jsonl:
          schema:
            type: string
            description: The same as `application/x-ndjson`.
    DescribedPuzzle:
      description: The puzzle, its allowed moves and its prompt.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/DescribedPuzzle' }
    Page:
      description: The page.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Security-Policy: { $ref: '#/components/headers/Content-Security-Policy' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        text/html:
          schema: { type: string }
    PlaygroundFile:
      description: The file.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Security-Policy: { $ref: '#/components/headers/Content-Security-Policy' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        text/html:
          schema: { type: string }
        text/css:
          schema: { type: string }
        text/javascript:
          schema: { type: string }
        image/svg+xml:
          schema: { type: string }
    AddSlash:
      description: The address was `--base-path` without the final slash that the page's links need.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
        Location:
          description: The same address with the slash, as a relative one.
          required: true
          schema: { type: string }
    Description:
      description: OpenAPI 3.1.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Security-Policy: { $ref: '#/components/headers/Content-Security-Policy' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/yaml:
          schema: { type: string }
    Healthy:
      description: All is well.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Health' }
          examples:
            ok:
              summary: GET /healthz
              value: { status: ok }
    NotModified:
      description: The answer that has the tag in `If-None-Match` still holds.
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        Content-Security-Policy: { $ref: '#/components/headers/Content-Security-Policy' }
        ETag: { $ref: '#/components/headers/ETag' }
        Vary: { $ref: '#/components/headers/Vary' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
    BadRequest:
      description: |
        | `code` | Cause |
        | --- | --- |
        | `missing_parameter` | nothing gives the number of disks |
        | `invalid_parameter` | a value is malformed or out of range |
        | `unknown_parameter` | the route has no such parameter |
        | `conflicting_parameters` | two parameters, or two values of one, disagree; or an answer would change the query's puzzle |
        | `invalid_body` | the body cannot be read, or has text but no move |
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          examples:
            missing_parameter:
              summary: GET /solve
              value:
                title: Bad Request
                status: 400
                code: missing_parameter
                parameter: 'n'
                detail: 'n is needed: the number of disks, from 0 to 1000, as in /solve?n=3'
            invalid_parameter:
              summary: GET /solve?n=3x
              value:
                title: Bad Request
                status: 400
                code: invalid_parameter
                parameter: 'n'
                detail: 'n must be a whole number from 0 to 1000, not "3x"'
                parts: [{ parameter: 'n' }, ' must be a whole number from 0 to 1000, not "3x"']
            unknown_parameter:
              summary: GET /count?n=3&rule=adjacent
              value:
                title: Bad Request
                status: 400
                code: unknown_parameter
                parameter: rule
                detail: >-
                  /count has no parameter "rule"; the nearest is "rules". It takes n, rules,
                  allow, pegs, names, from, to, start, goal, method
            conflicting_parameters:
              summary: GET /count?n=2&start=3/2,1/
              value:
                title: Bad Request
                status: 400
                code: conflicting_parameters
                parameter: start
                detail: 'n gives 2 disks, but start gives 3; they must agree'
            invalid_body:
              summary: POST /count n=3
              value:
                title: Bad Request
                status: 400
                code: invalid_body
                detail: >-
                  the body must be a JSON object of parameters, such as {"n":3}, not "n=3"
    TooLarge:
      description: '`body_too_large`: over 64 KiB of parameters, or moves over `--max-body` or `--max-memory`.'
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Encoded:
      description: '`unsupported_encoding`: the body has a `Content-Encoding`. Send it unpacked.'
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
        Accept-Encoding:
          description: The one coding that a body may have.
          required: true
          schema: { type: string, enum: [identity] }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
    Unprocessable:
      description: |
        | `code` | Cause |
        | --- | --- |
        | `unsupported_method` | the chosen `method` cannot solve this puzzle |
        | `too_many_moves` | the window of `/solve` is larger than `--max-moves` (2^32 by default), or than 1024 moves for `svg` |
        | `too_many_states` | the search would be larger than `--max-states` |
        | `too_much_memory` | the request alone needs more than `--max-memory` |
        | `too_few_puzzles` | fewer different puzzles fit than `/generate` is asked for |
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          examples:
            unsupported_method:
              summary: GET /solve?n=3&rules=cyclic&method=stack
              value:
                title: Unprocessable Content
                status: 422
                code: unsupported_method
                parameter: method
                detail: >-
                  the stack method solves only three pegs, with classic or adjacent rules, from
                  tower to tower; use the recursive method
            too_many_moves:
              summary: GET /solve?n=64
              value:
                title: Unprocessable Content
                status: 422
                code: too_many_moves
                parameter: limit
                detail: >-
                  the solution has 18446744073709551615 moves, and one response holds at most
                  4294967296; ask for a window of it with limit and offset
            too_many_states:
              summary: GET /hint?n=15&pegs=4
              value:
                title: Unprocessable Content
                status: 422
                code: too_many_states
                parameter: 'n'
                detail: >-
                  this needs a search of 4^15 positions, and the limit is 268435456; with 4 pegs
                  the largest n that works is 14. For up to 64 disks, method=approximate gives a
                  solution that may be longer. The flag --max-states sets the limit
            too_few_puzzles:
              summary: GET /generate?n=10&distance=47&count=100
              value:
                title: Unprocessable Content
                status: 422
                code: too_few_puzzles
                detail: 'too few different puzzles fit: there are only 32 of the 100 asked for'
    Refused:
      description: |
        What any address can answer.

        | Status | `code` | Cause |
        | --- | --- | --- |
        | 404 | `not_found` | no such path |
        | 405 | `method_not_allowed` | the path takes only the methods in `Allow` |
        | 413 | `body_too_large` | the request came with too large a body |
      headers:
        Allow: { $ref: '#/components/headers/Allow' }
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          examples:
            not_found:
              summary: GET /solution
              value:
                title: Not Found
                status: 404
                code: not_found
                detail: >-
                  there is nothing at "/solution"; the routes are /solve, /count, /state, /hint,
                  /verify, /grade, /generate, /puzzle, and /openapi.yaml describes them
            method_not_allowed:
              summary: GET /verify
              value:
                title: Method Not Allowed
                status: 405
                code: method_not_allowed
                detail: '/verify takes POST, OPTIONS, not GET'
    Unavailable:
      description: |
        | `code` | Cause |
        | --- | --- |
        | `busy` | `--max-streams` or `--max-memory` is reached, too many long jobs wait, or the server is overloaded or shutting down |
        | `timed_out` | a search, or other long work, took longer than `--timeout` |
      headers:
        Cache-Control: { $ref: '#/components/headers/Cache-Control' }
        X-Request-Id: { $ref: '#/components/headers/X-Request-Id' }
        Retry-After:
          description: The seconds to wait before trying again.
          required: true
          schema: { type: integer, minimum: 1 }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }

  schemas:
    Count:
      description: An exact whole number. Above 2^53-1 it must be a string.
      oneOf:
        - { type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }
        - { type: string, pattern: '^[0-9]{1,1000}$' }
    Disk:
      description: A disk, from 1 for the smallest.
      type: integer
      minimum: 1
      maximum: 1000
    DiskCount: { type: integer, minimum: 0, maximum: 1000 }
    PegCount: { type: integer, minimum: 3, maximum: 16 }
    PuzzleCount: { type: integer, minimum: 1, maximum: 10000 }
    TraceLength: { type: integer, minimum: 0, maximum: 100000 }
    LineNumber: { type: integer, minimum: 1 }
    Share: { type: number, minimum: 0, maximum: 1 }
    Report: { type: string, enum: [json, text, csv] }
    RecordFormat: { type: string, enum: [json, ndjson, jsonl] }
    Distance:
      oneOf:
        - { type: integer, minimum: 0 }
        - { type: string, pattern: '^[0-9]+(-[0-9]+)?$' }
    PegName: { type: string, minLength: 1, maxLength: 32 }
    Peg:
      description: A peg's name or number.
      oneOf:
        - $ref: '#/components/schemas/PegName'
        - { type: integer, minimum: 0 }
    Names:
      description: The pegs' names, in order.
      type: array
      minItems: 3
      maxItems: 16
      items: { $ref: '#/components/schemas/PegName' }
    Position:
      description: The disks on each peg, from the bottom up.
      type: array
      minItems: 3
      maxItems: 16
      items:
        type: array
        items: { $ref: '#/components/schemas/Disk' }
    Rules:
      type: string
      enum: [classic, adjacent, linear, restricted, cyclic, star]
    Method:
      type: string
      enum: [auto, recursive, recursion, stack, iterative, search, approximate]
    Format:
      type: string
      enum: [json, object, compact, ndjson, jsonl, sse, csv, text, svg]
    Optimality:
      description: |
        Whether no shorter solution exists. Frame-Stewart on five or more pegs may be only
        `presumed`, and the method `approximate` promises nothing.
      type: string
      enum: [proven, presumed, approximate]

    Puzzle:
      description: The query parameters of the same names. Lists and positions may also be arrays.
      type: object
      properties:
        'n': { $ref: '#/components/schemas/DiskCount' }
        rules: { $ref: '#/components/schemas/Rules' }
        allow: { $ref: '#/components/schemas/WrittenList' }
        pegs: { $ref: '#/components/schemas/PegCount' }
        names: { $ref: '#/components/schemas/WrittenList' }
        from: { $ref: '#/components/schemas/Peg' }
        to: { $ref: '#/components/schemas/Peg' }
        start: { $ref: '#/components/schemas/WrittenPosition' }
        goal: { $ref: '#/components/schemas/WrittenPosition' }
        method: { $ref: '#/components/schemas/Method' }
    WrittenList:
      oneOf:
        - { type: string }
        - { type: array, items: { type: [string, integer] } }
    WrittenPosition:
      oneOf:
        - { type: string }
        - $ref: '#/components/schemas/Position'
    SolveRequest:
      allOf:
        - $ref: '#/components/schemas/Puzzle'
        - type: object
          properties:
            offset: { $ref: '#/components/schemas/Count' }
            limit: { $ref: '#/components/schemas/Count' }
            format: { $ref: '#/components/schemas/Format' }
    StateRequest:
      allOf:
        - $ref: '#/components/schemas/Puzzle'
        - type: object
          properties:
            step: { $ref: '#/components/schemas/Count' }
    PuzzleAndReading:
      description: A puzzle, and how to read an answer to it.
      allOf:
        - $ref: '#/components/schemas/Puzzle'
        - type: object
          properties:
            pattern: { type: string }
            disk_names: { $ref: '#/components/schemas/WrittenList' }
            answer_tag: { type: string }
            strict: { type: boolean }
    VerifyRequest:
      allOf:
        - $ref: '#/components/schemas/PuzzleAndReading'
        - type: object
          required: [moves]
          properties:
            trace: { $ref: '#/components/schemas/TraceLength' }
            report: { $ref: '#/components/schemas/Report' }
            moves: { $ref: '#/components/schemas/Reply' }
    Reply:
      description: A list, or a text in any form that `/verify` reads.
      oneOf:
        - $ref: '#/components/schemas/WrittenMoves'
        - { type: string }
    Chat:
      description: |
        Messages, one message, or its parts, as OpenAI, Anthropic and Google write them. The answer
        is the assistant's tool calls if they hold moves, and else its last text. Reasoning is never read.
      anyOf:
        - $ref: '#/components/schemas/AnyObject'
        - type: array
          items: { $ref: '#/components/schemas/AnyObject' }
    AnyObject:
      type: object
      patternProperties: { '': {} }
    RecordReply:
      description: Null is a reply with no answer.
      anyOf:
        - $ref: '#/components/schemas/Reply'
        - $ref: '#/components/schemas/Chat'
        - type: 'null'
    Record:
      description: |
        One reply for `/grade`. Its own `n`, `pegs` and `rules` complete its puzzle, and make it a bad
        record if they disagree with that. It may have any other members, for `by`, `reply_key` and
        `puzzle_key` to name.
      allOf:
        - $ref: '#/components/schemas/AnyObject'
        - $ref: '#/components/schemas/RecordMembers'
    RecordMembers:
      type: object
      properties:
        id:
          description: Any value, which is echoed.
        puzzle:
          description: In place of the query's.
          anyOf:
            - $ref: '#/components/schemas/PuzzleAndReading'
            - type: 'null'
        'n': { type: [integer, string, 'null'] }
        pegs: { type: [integer, string, 'null'] }
        rules: { type: [string, 'null'] }
        reply: { $ref: '#/components/schemas/RecordReply' }
        moves:
          description: Another name for `reply`.
          $ref: '#/components/schemas/RecordReply'
    GenerateRequest:
      description: The query parameters of the same names.
      type: object
      properties:
        'n': { $ref: '#/components/schemas/DiskCount' }
        rules: { $ref: '#/components/schemas/Rules' }
        allow: { $ref: '#/components/schemas/WrittenList' }
        pegs: { $ref: '#/components/schemas/PegCount' }
        names: { $ref: '#/components/schemas/WrittenList' }
        to: { $ref: '#/components/schemas/Peg' }
        goal: { $ref: '#/components/schemas/WrittenPosition' }
        method: { $ref: '#/components/schemas/Method' }
        format: { $ref: '#/components/schemas/RecordFormat' }
        count: { $ref: '#/components/schemas/PuzzleCount' }
        seed: { $ref: '#/components/schemas/Count' }
        distance: { $ref: '#/components/schemas/Distance' }
    WrittenMoves:
      type: array
      items:
        anyOf:
          - type: object
            required: [from, to]
            properties:
              disk: { $ref: '#/components/schemas/Disk' }
              from: { $ref: '#/components/schemas/Peg' }
              to: { $ref: '#/components/schemas/Peg' }
          - description: '`[from,to]` or `[disk,from,to]`.'
            type: array
            minItems: 2
            maxItems: 3
            items: { $ref: '#/components/schemas/Peg' }
          - $ref: '#/components/schemas/Summary'

    Move:
      type: object
      required: [disk, from, to]
      properties:
        disk: { $ref: '#/components/schemas/Disk' }
        from: { $ref: '#/components/schemas/PegName' }
        to: { $ref: '#/components/schemas/PegName' }
    CompactMove:
      description: '`[disk,from,to]`. Pegs count from 0, unless their names are numbers.'
      type: array
      minItems: 3
      maxItems: 3
      items: { type: integer, format: int64, minimum: 0 }
    Summary:
      type: object
      required: [total, offset, count, optimality, names]
      properties:
        total:
          description: The moves in the whole solution.
          $ref: '#/components/schemas/Count'
        offset:
          description: The moves skipped, as asked for.
          $ref: '#/components/schemas/Count'
        count:
          description: The moves in this window.
          $ref: '#/components/schemas/Count'
        optimality: { $ref: '#/components/schemas/Optimality' }
        names: { $ref: '#/components/schemas/Names' }
    ArraySolution:
      description: The format `json`. The last element is the summary, and all others are moves.
      type: array
      minItems: 1
      items:
        oneOf:
          - $ref: '#/components/schemas/Move'
          - $ref: '#/components/schemas/Summary'
    ObjectSolution:
      description: The format `object`.
      allOf:
        - $ref: '#/components/schemas/Summary'
        - type: object
          required: [moves]
          properties:
            moves:
              type: array
              items: { $ref: '#/components/schemas/Move' }
    CompactSolution:
      description: The format `compact`.
      allOf:
        - $ref: '#/components/schemas/Summary'
        - type: object
          required: [moves]
          properties:
            moves:
              type: array
              items: { $ref: '#/components/schemas/CompactMove' }
    Total:
      type: object
      required: [total, optimality]
      properties:
        total: { $ref: '#/components/schemas/Count' }
        optimality: { $ref: '#/components/schemas/Optimality' }
    State:
      type: object
      required: [step, total, position, names, next, calls]
      properties:
        step: { $ref: '#/components/schemas/Count' }
        total: { $ref: '#/components/schemas/Count' }
        position: { $ref: '#/components/schemas/Position' }
        names: { $ref: '#/components/schemas/Names' }
        next:
          description: The move to make now, or null at the end.
          oneOf:
            - $ref: '#/components/schemas/Move'
            - type: 'null'
        calls:
          description: |
            The recursive calls under way when `next` is made, from the outermost in. Empty at the
            end, and unless `recursive` moves a tower to a tower.
          type: array
          items: { $ref: '#/components/schemas/Call' }
        candidates:
          description: Only for the method `stack`, every move that the rules allow. Empty at the end.
          type: array
          items: { $ref: '#/components/schemas/Candidate' }
    Candidate:
      type: object
      required: [disk, from, to, refused]
      properties:
        disk:
          description: The top disk of `from`, or null.
          type: [integer, 'null']
        from: { $ref: '#/components/schemas/PegName' }
        to: { $ref: '#/components/schemas/PegName' }
        refused:
          description: The first test that it fails, or null for the move that is made.
          type: [string, 'null']
          enum: [null, empty_peg, larger_on_smaller, undoes_last, same_disk, wrong_direction]
    Call:
      description: The task of moving `disks` disks, with disk `largest` at the bottom.
      type: object
      required: [disks, largest, from, to]
      properties:
        disks: { type: integer, minimum: 1, maximum: 1000 }
        largest: { $ref: '#/components/schemas/Disk' }
        from: { $ref: '#/components/schemas/PegName' }
        to: { $ref: '#/components/schemas/PegName' }
    Hint:
      type: object
      required: [remaining, names, moves]
      properties:
        remaining:
          description: The fewest moves from the start to the goal.
          $ref: '#/components/schemas/Count'
        optimality:
          description: Only where the distances are those of the method `approximate`.
          const: approximate
        names: { $ref: '#/components/schemas/Names' }
        moves:
          description: Every legal move, sorted by `remaining`, then by the pegs' order.
          type: array
          items: { $ref: '#/components/schemas/RankedMove' }
    RankedMove:
      allOf:
        - $ref: '#/components/schemas/Move'
        - type: object
          required: [remaining]
          properties:
            remaining:
              description: The fewest moves to the goal after this one.
              $ref: '#/components/schemas/Count'
    Verdict:
      description: |
        The fields that need `minimum` or `remaining` are absent where those would take a search
        larger than `--max-states`. For want of memory a verdict is refused, and never shortened.
      type: object
      required:
        [
          valid,
          solved,
          count,
          skipped,
          position,
          names,
          illegal,
          outcome,
          message,
          would_solve,
          read,
        ]
      properties:
        valid:
          description: No move is illegal, as the moves were read.
          type: boolean
        solved:
          description: The moves are valid and end at the goal, and the outcome is not `doubtful`.
          type: boolean
        count:
          description: The moves played, which excludes an illegal one and all after it.
          $ref: '#/components/schemas/Count'
        skipped:
          description: The lines of text that were not read as moves.
          type: integer
          minimum: 0
        position:
          description: Where the moves played lead.
          $ref: '#/components/schemas/Position'
        names: { $ref: '#/components/schemas/Names' }
        illegal:
          description: The first illegal move. Null if there is none, or the outcome is `doubtful`.
          oneOf:
            - $ref: '#/components/schemas/IllegalMove'
            - type: 'null'
        minimum:
          description: The length of a shortest solution.
          $ref: '#/components/schemas/Count'
        optimality: { $ref: '#/components/schemas/Optimality' }
        optimal:
          description: Solved in `minimum` moves, whichever they are.
          type: boolean
        remaining:
          description: The fewest moves from `position` to the goal.
          $ref: '#/components/schemas/Count'
        first_detour:
          description: The number of the first legal move that is on no shortest way, or null.
          type: [integer, 'null']
          minimum: 1
        score:
          description: '`minimum / count` if solved (1 if both are 0), else 0. Absent if solved with `minimum` unknown.'
          type: number
          minimum: 0
        outcome:
          description: |
            | Value | The moves |
            | --- | --- |
            | `optimal` | solve the puzzle, and none can be spared |
            | `solved` | solve it, but are more than `minimum`, or that is unknown |
            | `illegal` | include an illegal one |
            | `unfinished` | are legal, and end elsewhere than at the goal |
            | `cut_off` | are legal, but break off before the goal |
            | `doubtful` | cannot be judged, since a doubt could change the outcome; an illegal move ahead of every doubt stays `illegal` |
          type: string
          enum: [optimal, solved, illegal, unfinished, cut_off, doubtful]
        progress:
          description: Partial credit, `1 - remaining / minimum` and at least 0. It is 1 if the moves played reach the goal.
          $ref: '#/components/schemas/Share'
        would_solve:
          description: Where unsolved moves do solve a neighbouring puzzle, the parameters that differ. Else null, as it is where a doubt would fail them there too.
          type: [object, 'null']
          properties:
            'n': { $ref: '#/components/schemas/DiskCount' }
            to: { $ref: '#/components/schemas/PegName' }
            rules: { $ref: '#/components/schemas/Rules' }
            disk_names: { type: string }
        message:
          description: A sentence or two that a student can act on, in the answer's own labels. Its wording may change.
          type: string
        read: { $ref: '#/components/schemas/Reading' }
        trace:
          description: Where asked for, the first moves played, as `[disk,from,to,line]` with pegs from 0.
          type: array
          items: { type: array, minItems: 4, maxItems: 4, items: { type: integer } }
        trace_columns:
          description: For each move in `trace`, its `[column,end_column]`, as in `IllegalMove`.
          type: array
          items: { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 1 } }
      dependentRequired:
        minimum: [optimality, optimal]
        trace: [trace_columns]
    Reading:
      description: What was taken as the answer. Lines count from 1 in the body as sent.
      type: object
      required:
        [form, first_line, last_line, moves, pegs, largest_disk, cut_off, skipped_lines, doubts]
      properties:
        form: { type: string, enum: [list, table, lines, positions, pattern] }
        first_line: { type: [integer, 'null'], minimum: 1 }
        last_line: { type: [integer, 'null'], minimum: 1 }
        moves:
          description: The moves found, played or not.
          type: integer
        pegs:
          description: The pegs' labels, as they were taken.
          type: array
          items: { type: string }
        largest_disk:
          description: The largest number that the moves give a disk, played or not; null if they give none.
          type: [integer, 'null']
          minimum: 0
        cut_off:
          description: The moves break off or reach `...`, or a record says that its model was stopped.
          type: boolean
        skipped_lines:
          description: The first 20 unread lines between the first and the last.
          type: array
          items: { $ref: '#/components/schemas/LineNumber' }
        doubts:
          description: The first 20 things that speak against this reading.
          type: array
          maxItems: 20
          items: { $ref: '#/components/schemas/Doubt' }
    Doubt:
      type: object
      required: [line, reason, detail]
      properties:
        line: { $ref: '#/components/schemas/LineNumber' }
        reason:
          description: |
            | Value | When |
            | --- | --- |
            | `unread_move` | text in or next to the answer looks like a move, and was not played; or a move was played that its line denies |
            | `other_list` | later moves are no mere repeat of those that were played |
            | `wrong_total` | a count that is stated in or next to the answer is not the number of moves |
            | `wrong_position` | a position that is stated there is not the one reached |
          type: string
          enum: [unread_move, other_list, wrong_total, wrong_position]
        detail:
          description: The same for people.
          type: string
    Grade:
      description: The record's `id`, if it has one, and its verdict or its error.
      allOf:
        - type: object
          properties:
            id: {}
        - oneOf:
            - $ref: '#/components/schemas/Verdict'
            - type: object
              required: [solved, score, error, outcome, message]
              properties:
                solved: { const: false }
                score: { const: 0 }
                outcome:
                  description: "`no_answer` where the reply has no moves, and `bad_record` where the fault is the record's or the provider's."
                  type: string
                  enum: [no_answer, bad_record]
                progress:
                  description: Only for `no_answer`.
                  const: 0
                line:
                  description: Only for `bad_record`, where it begins.
                  $ref: '#/components/schemas/LineNumber'
                message: { type: string }
                error: { $ref: '#/components/schemas/Problem' }
    GradeSummary:
      type: object
      required: [records, solved, optimal, errors, bad_records, doubtful, mean_score]
      properties:
        records: { type: integer }
        solved: { type: integer }
        optimal: { type: integer }
        errors:
          description: The records that have an `error`.
          type: integer
        bad_records:
          description: Those of them whose `outcome` is `bad_record`.
          type: integer
        doubtful:
          description: The records whose `outcome` is `doubtful`, which count as unsolved.
          type: integer
        mean_score:
          description: Over the records that have a score and are not bad; null if there is none.
          type: [number, 'null']
        groups:
          description: With `by` or `pass_at`, in the order of their first records.
          type: array
          items: { $ref: '#/components/schemas/Group' }
    Group:
      type: object
      required:
        - by
        - records
        - solved
        - optimal
        - accuracy
        - accuracy_low
        - accuracy_high
        - mean_score
        - mean_progress
        - median_first_illegal
        - bad_records
        - doubtful
      properties:
        by:
          description: The values that its records share, under the names that `by` lists. A missing one is null.
          $ref: '#/components/schemas/AnyObject'
        records:
          description: Without the bad ones, like every figure but `bad_records`.
          type: integer
        solved: { type: integer }
        optimal: { type: integer }
        accuracy:
          description: '`solved / records`. It and its interval are null if all the records are bad.'
          type: [number, 'null']
        accuracy_low:
          description: The lower end of Wilson's 95% interval for it, on a size that allows for replies to the same puzzle.
          type: [number, 'null']
        accuracy_high:
          description: The upper end.
          type: [number, 'null']
        mean_score: { type: [number, 'null'] }
        mean_progress: { type: [number, 'null'] }
        median_first_illegal:
          description: The median number of the first illegal move, over the records that have one; else null.
          type: [number, 'null']
        bad_records: { type: integer }
        doubtful: { type: integer }
        pass_at:
          description: |
            With `pass_at=k`, the unbiased estimate of the chance that one of k replies solves a puzzle,
            averaged over the group's puzzles. It is null if one of them has fewer than k replies.
          type: [number, 'null']
    GeneratedPuzzles:
      type: array
      items: { $ref: '#/components/schemas/GeneratedPuzzle' }
    GeneratedPuzzle:
      type: object
      required: [id, puzzle, minimum, prompt]
      properties:
        id: { type: integer, minimum: 1 }
        puzzle: { $ref: '#/components/schemas/PlainPuzzle' }
        minimum:
          description: The length of a shortest solution. It is a string only if it is itself too large.
          $ref: '#/components/schemas/Count'
        prompt: { $ref: '#/components/schemas/Prompt' }
    DescribedPuzzle:
      type: object
      required: [puzzle, allowed, prompt]
      properties:
        puzzle: { $ref: '#/components/schemas/PlainPuzzle' }
        allowed:
          description: Each move that the rules allow, as `[from,to]`, in the pegs' order.
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items: { $ref: '#/components/schemas/PegName' }
        prompt: { $ref: '#/components/schemas/Prompt' }
    PlainPuzzle:
      description: A body for any puzzle route. It has `allow` where no `rules` name its moves.
      type: object
      required: [start, goal, names]
      properties:
        start: { $ref: '#/components/schemas/Position' }
        goal: { $ref: '#/components/schemas/Position' }
        rules: { $ref: '#/components/schemas/Rules' }
        allow: { type: array, items: { type: string } }
        names: { $ref: '#/components/schemas/Names' }
    Prompt:
      description: The puzzle in plain English. It asks for a form that `/verify` reads.
      type: string
    IllegalMove:
      type: object
      required: [move, reason, detail, line, column, end_column]
      properties:
        move:
          description: Its number, from 1.
          type: integer
          minimum: 1
        reason:
          description: The first of these that applies.
          type: string
          enum: [unknown_peg, same_peg, not_allowed, empty_peg, wrong_disk, larger_on_smaller]
        detail:
          description: The same for people.
          type: string
        line: { $ref: '#/components/schemas/LineNumber' }
        column:
          description: Where on that line the move begins, in characters from 1.
          type: integer
          minimum: 1
        end_column:
          description: The column that follows the move's last character.
          type: integer
          minimum: 1
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [ok] }
    Problem:
      description: A refusal, as in RFC 9457.
      type: object
      required: [title, status, code, detail]
      properties:
        title:
          description: The name of the HTTP status.
          type: string
        status: { type: integer, minimum: 400, maximum: 599 }
        code:
          description: The cause, for programs.
          type: string
          enum:
            - missing_parameter
            - invalid_parameter
            - unknown_parameter
            - conflicting_parameters
            - invalid_body
            - not_found
            - method_not_allowed
            - body_too_large
            - unsupported_encoding
            - unsupported_method
            - too_many_moves
            - too_many_states
            - too_much_memory
            - too_few_puzzles
            - busy
            - timed_out
        parameter:
          description: The parameter to change, if there is one.
          type: string
        detail:
          description: What was wrong and what would work, for people. Its wording may change.
          type: string
        parts:
          description: |
            `detail` in pieces, for a client that has its own words for the parameters: a string is
            text, and an object is a mention. Advice that is only about HTTP or the server is left
            out. Absent where it would be `[detail]`, and in a record's `error`.
          type: array
          items:
            oneOf:
              - { type: string }
              - description: '`/solve?n=3` has all three members, and `rules` only `parameter`.'
                type: object
                properties:
                  route: { type: string }
                  parameter: { type: string }
                  value: { type: string }
