info:
  description: 'Record, audit and replay Hangzhou mahjong. Send `Authorization: Bearer
    TOKEN`. Errors are RFC 9457 problems with a stable `code`. Messages are in English,
    or in Chinese with `?lang=zh` or `Accept-Language: zh`.'
  title: Caishen
  version: '1'
paths:
  /api/v1/key:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyBody'
              example:
                public_key: ed25519:3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b3b
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the public key, in the form that `caishen verify --key` takes
      tags:
      - access
      operationId: access_key
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player.'
  /api/v1/me:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CallerBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See your own token's role and scope
      tags:
      - access
      operationId: access_me
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player.'
  /api/v1/tokens:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTokenBody'
            example:
              role: referee
              label: 裁判甲
      summary: Make a token
      description: 'The token is shown this once. A player''s needs `match_id` and
        `seat`, or `tournament_id` and

        `player_id`. A recorder''s needs `match_id` or `tournament_id`; a referee''s
        may have either.


        Roles: director.'
      tags:
      - access
      operationId: access_issue_token
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: role
        schema:
          type: string
          enum:
          - director
          - referee
          - recorder
          - player
        required: false
      - in: query
        name: match_id
        schema:
          type: string
        required: false
      - in: query
        name: tournament_id
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List tokens, newest first, revoked ones too
      tags:
      - access
      operationId: access_list_tokens
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/tokens/{token_id}:
    delete:
      responses:
        '204':
          description: No Content
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Revoke a token at once
      tags:
      - access
      operationId: access_revoke_token
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: token_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches:
    get:
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: player
        description: A whole name, in any case and spacing.
        schema:
          type: string
        required: false
      - in: query
        name: player_id
        schema:
          type: string
        required: false
      - in: query
        name: verdict
        schema:
          type: string
          enum:
          - clean
          - flagged
        required: false
      - in: query
        name: provisional
        schema:
          type: boolean
        required: false
      - in: query
        name: rules
        description: The preset that the rules build on.
        schema:
          type: string
        required: false
      - in: query
        name: submission
        schema:
          type: string
        required: false
      - in: query
        name: tournament
        schema:
          type: string
        required: false
      - in: query
        name: published
        schema:
          type: boolean
        required: false
      - in: query
        name: since
        description: Created at or after. A date or a time, in UTC unless it says.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: until
        description: Created before. A date or a time, in UTC unless it says.
        schema:
          type: string
          format: date-time
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List matches, newest first
      description: 'A token lists the matches in its scope. With `published=true`,
        or with no token, the list is

        of those that the director has published.


        Roles: director, referee, recorder, player, public.'
      tags:
      - catalog
      operationId: catalog_list_matches
      security:
      - token: []
      - {}
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchBody'
            example:
              players:
              - 甲
              - 乙
              - 丙
              - 丁
              rules: club
      summary: Start a match
      description: 'With `dealing: "service"` the first hand is dealt at once.


        Roles: director, referee.'
      tags:
      - recording
      operationId: recording_create
      security:
      - token: []
  /healthz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HealthBody'
              example:
                status: ok
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Check the service
      description: Answers 503 if the database cannot be read or a job has waited
        over a minute for a worker.
      tags:
      - health
      operationId: health_check
  /metrics:
    get:
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get this server's Prometheus metrics, as a director or a referee
      tags:
      - health
      security:
      - token: []
      operationId: health_scrape
  /api/v1/matches/{match_id}/hands/{hand}/hints:
    get:
      parameters:
      - in: query
        name: view
        description: '`recorded` leaves out every ruling.'
        schema:
          type: string
          enum:
          - corrected
          - recorded
        required: false
      - in: query
        name: version
        description: The match as it stood at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: rules
        description: 'What if: a preset, or a JSON object of `preset` and overrides.'
        schema:
          type: string
        required: false
      - in: query
        name: base
        description: 'What if: another base.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HintsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get review hints for each step of a finished hand
      description: 'Nobody gets them for a hand in play, a referee included.


        Roles: director, referee, recorder, player, public.'
      tags:
      - hints
      operationId: hints_hand_hints
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: hand
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/matches/{match_id}/events:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          default: null
          pattern: ^[ -~]{1,255}$
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppendedBody'
              example:
                version: 3
                step: 2
                findings: []
                official_totals:
                - 0
                - 0
                - 0
                - 0
                provisional: false
                receipt:
                  match: 4be0a1937c52d8f6e10b7a24
                  version: 3
                  hash: 9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e9e
                  signature: 5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEventsBody'
            example:
              expected_version: 1
              events:
              - type: hand
                dealer: 0
              - type: result
                winner: 2
                baotou: true
              - type: score
                payments:
                - -4
                - -2
                - 8
                - -2
      summary: Record events, or make a move
      description: 'At a real table an illegal move is stored and flagged, and only
        the recorder or a referee

        writes. Where the service deals, a seat posts one of its `legal_actions`;
        an illegal move gets

        a 422 whose `code` is the rule. The answer is 409 if play was added or corrected
        since

        `expected_version`.


        Roles: director, referee, recorder, player.'
      tags:
      - recording
      operationId: recording_append
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    get:
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, 60 at most.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the events after a step, or wait for the next
      tags:
      - recording
      operationId: recording_events
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, public.'
  /api/v1/matches/{match_id}/events/preview:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrialBody'
            example:
              events:
              - type: hand
                dealer: 0
              - type: result
                winner: 2
                baotou: true
      summary: See what events would do, without storing them
      tags:
      - recording
      operationId: recording_preview
      security:
      - token: []
      description: 'Roles: director, referee, recorder.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/undo:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          default: null
          pattern: ^[ -~]{1,255}$
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UndoBody'
            example:
              expected_version: 4
      summary: Take back your latest entry, or the steps you name
      description: 'This works until the sheet is confirmed. The undo is itself an
        event: nothing is erased.


        Roles: director, referee, recorder.'
      tags:
      - recording
      operationId: recording_undo
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/confirmations:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          default: null
          pattern: ^[ -~]{1,255}$
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationBody'
            example:
              seat: 0
      summary: Confirm the sheet of a match that has ended
      description: 'A player confirms for their seat. A recorder or referee names
        a seat, or leaves it out for all

        four. Once all four have confirmed, only a referee can change the record.


        Roles: director, referee, recorder, player.'
      tags:
      - recording
      operationId: recording_confirm
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/answers:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnswersBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List each seat's answer to each discard, where the service deals
      tags:
      - recording
      operationId: recording_answers
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a match's players and standing
      tags:
      - replay
      operationId: replay_show
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/report:
    get:
      parameters:
      - in: query
        name: view
        description: '`recorded` leaves out every ruling.'
        schema:
          type: string
          enum:
          - corrected
          - recorded
        required: false
      - in: query
        name: version
        description: The match as it stood at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: rules
        description: 'What if: a preset, or a JSON object of `preset` and overrides.'
        schema:
          type: string
        required: false
      - in: query
        name: base
        description: 'What if: another base.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportBody'
              example:
                verdict: flagged
                provisional: true
                rules: club
                house_rules: {}
                base: 1
                title: null
                players:
                - 甲
                - 乙
                - 丙
                - 丁
                version: 2
                ended: true
                voided: false
                confirmed: []
                totals:
                - 9
                - -3
                - -3
                - -2
                official_totals:
                - 9
                - -3
                - -3
                - -2
                hands: []
                findings:
                - id: score_mismatch-2
                  code: score_mismatch
                  hand: null
                  step: 2
                  index: 0
                  seat: null
                  message: The totals 甲 +9, 乙 -3, 丙 -3, 丁 -2 do not sum to zero. (step
                    2)
                  rule: The written score must be what the rules give.
                  place: null
                  settled_by: null
                incidents: []
                disputes: []
                rulings: []
                unchecked:
                - hands
                notes: []
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the verdict, each hand's score and the findings
      description: 'It is folded from the events on every request, so it is never
        stale.


        Roles: director, referee, recorder, player, public.'
      tags:
      - replay
      operationId: replay_get_report
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/state:
    get:
      parameters:
      - in: query
        name: view
        description: '`recorded` leaves out every ruling.'
        schema:
          type: string
          enum:
          - corrected
          - recorded
        required: false
      - in: query
        name: version
        description: The match as it stood at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: rules
        description: 'What if: a preset, or a JSON object of `preset` and overrides.'
        schema:
          type: string
        required: false
      - in: query
        name: base
        description: 'What if: another base.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: seat
        description: Show only what this seat saw.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: false
      - in: query
        name: step
        description: The latest by default.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: index
        description: Of a move that a ruling put in.
        schema:
          type: integer
          minimum: 0
          maximum: 50000
        required: false
      - in: query
        name: hand
        description: Instead of `step`.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: turn
        description: With `hand`. Turn 1 is the dealer's first.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StateBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the table at a step, or at a hand and a turn
      tags:
      - replay
      operationId: replay_state
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/hands/{hand}:
    get:
      parameters:
      - in: query
        name: view
        description: '`recorded` leaves out every ruling.'
        schema:
          type: string
          enum:
          - corrected
          - recorded
        required: false
      - in: query
        name: version
        description: The match as it stood at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: rules
        description: 'What if: a preset, or a JSON object of `preset` and overrides.'
        schema:
          type: string
        required: false
      - in: query
        name: base
        description: 'What if: another base.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: seat
        description: Show only what this seat saw.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandStepsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get every step of a hand at once, with its explanation
      tags:
      - replay
      operationId: replay_hand_steps
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: hand
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/matches/{match_id}/hands/{hand}/explanation:
    get:
      parameters:
      - in: query
        name: view
        description: '`recorded` leaves out every ruling.'
        schema:
          type: string
          enum:
          - corrected
          - recorded
        required: false
      - in: query
        name: version
        description: The match as it stood at this version.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - in: query
        name: rules
        description: 'What if: a preset, or a JSON object of `preset` and overrides.'
        schema:
          type: string
        required: false
      - in: query
        name: base
        description: 'What if: another base.'
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExplanationBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Explain a hand's score, and the likely slip where the table's differs
      tags:
      - replay
      operationId: replay_explanation
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: hand
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/matches/{match_id}/export:
    get:
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download the signed record, which `caishen verify` checks with no server
      description: 'For anyone but a referee it ends with the last finished hand.


        Roles: director, referee, recorder, player, public.'
      tags:
      - replay
      operationId: replay_export
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/publication:
    put:
      responses:
        '204':
          description: No Content
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Let anyone read the match's finished hands
      tags:
      - replay
      operationId: replay_publish
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: No Content
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Close the match to the public again
      tags:
      - replay
      operationId: replay_withdraw
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/matches/{match_id}/disputes:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          default: null
          pattern: ^[ -~]{1,255}$
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DisputeBody'
            example:
              hand: 1
              reason: 这局是爆头，少算了一倍
      summary: Dispute a hand, a step or the whole match
      description: 'The answer''s `step` names the dispute from then on.


        Roles: director, referee, recorder, player.'
      tags:
      - review
      operationId: review_open_dispute
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/disputes/{step}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExplainedDisputeBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a dispute, with its hand's explanation
      tags:
      - review
      operationId: review_dispute
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: step
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/matches/{match_id}/disputes/{step}/photo:
    get:
      responses:
        '200':
          description: OK
          content:
            image/*:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a dispute's photo, as a referee or as its sender
      tags:
      - review
      operationId: review_photo
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: step
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/matches/{match_id}/rulings:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          default: null
          pattern: ^[ -~]{1,255}$
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            example:
              kind: penalty
              seat: 1
              points: 16
              reason: 诈和
      summary: Make a ruling
      description: 'The answer''s `step` names the ruling from then on.


        Roles: director, referee.'
      tags:
      - review
      operationId: review_rule
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/rulings/preview:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            example:
              kind: adopt_computed
              hand: 1
              reason: 漏算爆头
      summary: See what a ruling would do to every hand and total, without storing
        it
      tags:
      - review
      operationId: review_preview
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/evidence:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          default: null
          pattern: ^[ -~]{1,255}$
        required: false
      - in: query
        name: name
        schema:
          type:
          - string
          - 'null'
          default: null
          maxLength: 100
        required: false
      - in: query
        name: first_hand
        description: Where it starts.
        schema:
          type: integer
          default: 1
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: tiles
        description: As in `t=s,5z=P`.
        schema:
          type: string
          default: ''
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Attach a second record of the match, in any format that can be submitted
      description: 'Send it as the raw body or a form upload. Each hand in which it
        differs is flagged, and it

        counts only if a ruling adopts it.


        Roles: director, referee.'
      tags:
      - review
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      operationId: review_attach
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/submissions:
    post:
      parameters:
      - in: query
        name: rules
        description: 'Replaces the file''s rules: a preset, or a JSON object of `preset`
          and overrides.'
        schema:
          type: string
          examples:
          - club
        required: false
      - in: query
        name: base
        description: Replaces the file's base.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: tiles
        description: What `t` and `5z` mean in the file.
        schema:
          type: string
          examples:
          - t=s,5z=P
        required: false
      - in: query
        name: name
        description: The file's name, for a raw body.
        schema:
          type: string
        required: false
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubmissionBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Upload a log, a score sheet or a signed export
      description: 'Send the file as the raw body, of any type, or as a form upload,
        which may carry the options

        as fields. The same file with the same options answers with the first submission,
        and tries

        it again if it had failed.


        Roles: director, referee.'
      tags:
      - submissions
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
              required:
              - file
      operationId: submissions_submit
      security:
      - token: []
    get:
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - queued
          - running
          - done
          - failed
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubmissionPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List submissions, newest first
      tags:
      - submissions
      operationId: submissions_list_submissions
      security:
      - token: []
      description: 'Roles: director, referee.'
  /api/v1/submissions/{submission_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubmissionBody'
              example:
                id: 9d41c7b20e6a83f5
                status: done
                progress: 1
                match_count: 1
                matches:
                - 4be0a1937c52d8f6e10b7a24
                error: null
                file_name: table-3.jsonl
                size: 5120
                sha256: 7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c
                author: referee:51e8a0c3d97b2f46
                created: '2027-01-02T06:30:00+00:00'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See how a submission fares
      tags:
      - submissions
      operationId: submissions_show
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: submission_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/submissions/{submission_id}/file:
    get:
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download the file as it was sent, readable or not
      tags:
      - submissions
      operationId: submissions_download
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: submission_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/template:
    get:
      parameters:
      - in: query
        name: format
        schema:
          type: string
          default: xlsx
          enum:
          - xlsx
          - csv
        required: false
      - in: query
        name: player
        description: Four times, from East to North, or not at all.
        schema:
          type:
          - array
          - 'null'
          default: null
          items:
            type: string
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: title
        schema:
          type:
          - string
          - 'null'
          default: null
          maxLength: 100
        required: false
      - in: query
        name: hands
        schema:
          type: integer
          default: 8
          minimum: 1
          maximum: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download a blank score sheet
      description: 'Its headings are in the request''s language. Filled in, it can
        be submitted as it is.


        Roles: director, referee, recorder, player.'
      tags:
      - template
      operationId: template_template
      security:
      - token: []
tags:
- name: access
  description: Tokens, and the key that signs receipts and exports.
- name: catalog
  description: Finding matches.
- name: health
  description: For monitors and load balancers.
- name: hints
  description: Reviewing a finished hand.
- name: recording
  description: Starting a match, and recording or playing it.
- name: replay
  description: Reports, replays, explanations and exports.
- name: review
  description: Disputes, rulings and second records.
- name: submissions
  description: Files that a worker verifies and turns into matches.
- name: template
  description: A score sheet to print or fill in.
openapi: 3.1.0
components:
  schemas:
    PaginationMetadataBody:
      type: object
      properties:
        total:
          type: integer
          description: Total number of items.
        total_pages:
          type: integer
          description: Total number of pages.
        first_page:
          type: integer
          description: First available page number.
        last_page:
          type: integer
          description: Last available page number.
        page:
          type: integer
          description: Current page number.
        previous_page:
          type: integer
          description: Previous page number.
        next_page:
          type: integer
          description: Next page number.
      additionalProperties: false
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable, for scripts to test.
        detail:
          type: string
          description: What to tell the user.
        request_id:
          type: string
        errors:
          type: object
          description: 'For `invalid_request`: what is wrong with each field.'
          additionalProperties:
            type: string
      required:
      - code
      - detail
      - request_id
      - status
      - title
      - type
      additionalProperties: true
    KeyBody:
      type: object
      properties:
        public_key:
          type: string
      required:
      - public_key
      additionalProperties: false
    CallerBody:
      type: object
      properties:
        role:
          enum:
          - director
          - player
          - public
          - recorder
          - referee
        author:
          type: string
        label:
          type: string
        scope:
          $ref: '#/components/schemas/Scope'
      required:
      - author
      - label
      - role
      additionalProperties: false
    NewTokenBody:
      type: object
      properties:
        role:
          type: string
          enum:
          - director
          - referee
          - recorder
          - player
        label:
          type: string
          maxLength: 100
          default: ''
          description: Whose token this is.
        match_id:
          type: string
          maxLength: 100
        seat:
          type: integer
          minimum: 0
          maximum: 3
        tournament_id:
          type: string
          maxLength: 100
        player_id:
          type: string
          maxLength: 100
      required:
      - role
      additionalProperties: false
    IssuedBody:
      type: object
      properties:
        id:
          type: string
        role:
          enum:
          - director
          - player
          - public
          - recorder
          - referee
        label:
          type: string
        author:
          type: string
        match_id:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          anyOf:
          - type: string
          - type: 'null'
        player_id:
          anyOf:
          - type: string
          - type: 'null'
        created:
          type: string
        revoked:
          anyOf:
          - type: string
          - type: 'null'
        token:
          type: string
      required:
      - author
      - created
      - id
      - label
      - match_id
      - player_id
      - revoked
      - role
      - seat
      - token
      - tournament_id
      additionalProperties: false
    TokenPageBody:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Null on the last page.
        tokens:
          type: array
          items:
            $ref: '#/components/schemas/Grant'
      required:
      - next
      - tokens
      additionalProperties: false
    MatchPageBody:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Null on the last page.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
      required:
      - matches
      - next
      additionalProperties: false
    HealthBody:
      type: object
      properties:
        status:
          type: string
      required:
      - status
      additionalProperties: false
    HintsBody:
      type: object
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/StepHints'
      required:
      - steps
      additionalProperties: false
    NewMatchBody:
      type: object
      properties:
        players:
          type: array
          minItems: 4
          maxItems: 4
          prefixItems:
          - type: string
            maxLength: 100
          - type: string
            maxLength: 100
          - type: string
            maxLength: 100
          - type: string
            maxLength: 100
          items: false
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
          description: A preset, or an object of `preset` and overrides.
        base:
          type: integer
          minimum: 1
          maximum: 1000000
        title:
          type: string
          maxLength: 100
        dealing:
          enum:
          - service
          - table
        hands:
          type: integer
          minimum: 1
          maximum: 200
          description: 8 by default.
        time_limit:
          type: number
          minimum: 0.1
          maximum: 86400
          description: Seconds for each move or answer, where the service deals.
      required:
      - players
      additionalProperties: false
    CreatedBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        seat_tokens:
          type: array
          items:
            type: string
        recorder_token:
          type: string
        receipt:
          $ref: '#/components/schemas/Receipt'
      required:
      - id
      - receipt
      - recorder_token
      - seat_tokens
      - version
      additionalProperties: false
    NewEventsBody:
      type: object
      properties:
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Hand'
            - $ref: '#/components/schemas/Shuffle'
            - $ref: '#/components/schemas/Dice'
            - $ref: '#/components/schemas/Deal'
            - $ref: '#/components/schemas/Flip'
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            - $ref: '#/components/schemas/Result'
            - $ref: '#/components/schemas/Score'
            - $ref: '#/components/schemas/Incident'
            - $ref: '#/components/schemas/End'
            discriminator:
              propertyName: type
              mapping:
                hand: '#/components/schemas/Hand'
                shuffle: '#/components/schemas/Shuffle'
                dice: '#/components/schemas/Dice'
                deal: '#/components/schemas/Deal'
                flip: '#/components/schemas/Flip'
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
                result: '#/components/schemas/Result'
                score: '#/components/schemas/Score'
                incident: '#/components/schemas/Incident'
                end: '#/components/schemas/End'
          maxItems: 10000
          minItems: 1
        expected_version:
          type: integer
          minimum: 0
      required:
      - events
      - expected_version
      additionalProperties: false
    AppendedBody:
      type: object
      properties:
        version:
          type: integer
        step:
          anyOf:
          - type: integer
          - type: 'null'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        official_totals:
          type: array
          items:
            type: integer
        provisional:
          type: boolean
        receipt:
          $ref: '#/components/schemas/Receipt'
      required:
      - findings
      - official_totals
      - provisional
      - receipt
      - step
      - version
      additionalProperties: false
    TrialBody:
      type: object
      properties:
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Hand'
            - $ref: '#/components/schemas/Shuffle'
            - $ref: '#/components/schemas/Dice'
            - $ref: '#/components/schemas/Deal'
            - $ref: '#/components/schemas/Flip'
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            - $ref: '#/components/schemas/Result'
            - $ref: '#/components/schemas/Score'
            - $ref: '#/components/schemas/Incident'
            - $ref: '#/components/schemas/End'
            discriminator:
              propertyName: type
              mapping:
                hand: '#/components/schemas/Hand'
                shuffle: '#/components/schemas/Shuffle'
                dice: '#/components/schemas/Dice'
                deal: '#/components/schemas/Deal'
                flip: '#/components/schemas/Flip'
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
                result: '#/components/schemas/Result'
                score: '#/components/schemas/Score'
                incident: '#/components/schemas/Incident'
                end: '#/components/schemas/End'
          maxItems: 10000
          minItems: 1
      required:
      - events
      additionalProperties: false
    EffectBody:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandChange'
        official_totals_before:
          type: array
          items:
            type: integer
        official_totals:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
        raised:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        cleared:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        provisional:
          type: boolean
      required:
      - cleared
      - hands
      - official_totals
      - official_totals_before
      - provisional
      - raised
      - totals
      additionalProperties: false
    EventListBody:
      type: object
      properties:
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Match'
            - $ref: '#/components/schemas/Hand'
            - $ref: '#/components/schemas/Shuffle'
            - $ref: '#/components/schemas/Dice'
            - $ref: '#/components/schemas/Deal'
            - $ref: '#/components/schemas/Flip'
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            - $ref: '#/components/schemas/Result'
            - $ref: '#/components/schemas/Score'
            - $ref: '#/components/schemas/Incident'
            - $ref: '#/components/schemas/End'
            - $ref: '#/components/schemas/Dispute'
            - $ref: '#/components/schemas/Ruling'
            - $ref: '#/components/schemas/Undo'
            - $ref: '#/components/schemas/Confirm'
            - $ref: '#/components/schemas/Evidence'
            discriminator:
              propertyName: type
              mapping:
                match: '#/components/schemas/Match'
                hand: '#/components/schemas/Hand'
                shuffle: '#/components/schemas/Shuffle'
                dice: '#/components/schemas/Dice'
                deal: '#/components/schemas/Deal'
                flip: '#/components/schemas/Flip'
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
                result: '#/components/schemas/Result'
                score: '#/components/schemas/Score'
                incident: '#/components/schemas/Incident'
                end: '#/components/schemas/End'
                dispute: '#/components/schemas/Dispute'
                ruling: '#/components/schemas/Ruling'
                undo: '#/components/schemas/Undo'
                confirm: '#/components/schemas/Confirm'
                evidence: '#/components/schemas/Evidence'
        version:
          type: integer
        authors:
          type: array
          items:
            $ref: '#/components/schemas/Authorship'
      required:
      - authors
      - events
      - version
      additionalProperties: false
    UndoBody:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 0
        steps:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1000000
          maxItems: 10000
          minItems: 1
      required:
      - expected_version
      additionalProperties: false
    ConfirmationBody:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 0
        seat:
          type: integer
          minimum: 0
          maximum: 3
      additionalProperties: false
    AnswersBody:
      type: object
      properties:
        answers:
          type: array
          items:
            $ref: '#/components/schemas/GivenAnswer'
      required:
      - answers
      additionalProperties: false
    EntryBody:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
        player_ids:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        title:
          anyOf:
          - type: string
          - type: 'null'
        rules:
          type: string
        dealing:
          enum:
          - service
          - table
        verdict:
          enum:
          - clean
          - flagged
        provisional:
          type: boolean
        ended:
          type: boolean
        hands:
          type: integer
        totals:
          type: array
          items:
            type: integer
        official_totals:
          type: array
          items:
            type: integer
        version:
          type: integer
        id:
          type: string
        created:
          type: string
        submission_id:
          anyOf:
          - type: string
          - type: 'null'
        tournament_id:
          anyOf:
          - type: string
          - type: 'null'
        published:
          type: boolean
      required:
      - created
      - dealing
      - ended
      - hands
      - id
      - official_totals
      - player_ids
      - players
      - provisional
      - published
      - rules
      - submission_id
      - title
      - totals
      - tournament_id
      - verdict
      - version
      additionalProperties: false
    ReportBody:
      type: object
      properties:
        verdict:
          enum:
          - clean
          - flagged
        provisional:
          type: boolean
        rules:
          type: string
        house_rules:
          type: object
        base:
          type: integer
        title:
          anyOf:
          - type: string
          - type: 'null'
        players:
          type: array
          items:
            type: string
        version:
          type: integer
        ended:
          type: boolean
        voided:
          type: boolean
        confirmed:
          type: array
          items:
            type: integer
        totals:
          type: array
          items:
            type: integer
        official_totals:
          type: array
          items:
            type: integer
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandReport'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        incidents:
          type: array
          items:
            $ref: '#/components/schemas/IncidentReport'
        disputes:
          type: array
          items:
            $ref: '#/components/schemas/DisputeReport'
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/RulingReport'
        unchecked:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
        file:
          anyOf:
          - type: string
          - type: 'null'
        proof:
          anyOf:
          - type: object
          - type: 'null'
      required:
      - base
      - confirmed
      - disputes
      - ended
      - findings
      - hands
      - house_rules
      - incidents
      - notes
      - official_totals
      - players
      - provisional
      - rules
      - rulings
      - title
      - totals
      - unchecked
      - verdict
      - version
      - voided
      additionalProperties: false
    StateBody:
      type: object
      properties:
        step:
          type: integer
        index:
          type: integer
        version:
          type: integer
        ended:
          type: boolean
        event:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - $ref: '#/components/schemas/Hand'
          - $ref: '#/components/schemas/Shuffle'
          - $ref: '#/components/schemas/Dice'
          - $ref: '#/components/schemas/Deal'
          - $ref: '#/components/schemas/Flip'
          - $ref: '#/components/schemas/Draw'
          - $ref: '#/components/schemas/Discard'
          - $ref: '#/components/schemas/Chi'
          - $ref: '#/components/schemas/Pung'
          - $ref: '#/components/schemas/Kong'
          - $ref: '#/components/schemas/Pass'
          - $ref: '#/components/schemas/Win'
          - $ref: '#/components/schemas/Exhausted'
          - $ref: '#/components/schemas/Result'
          - $ref: '#/components/schemas/Score'
          - $ref: '#/components/schemas/Incident'
          - $ref: '#/components/schemas/End'
          - $ref: '#/components/schemas/Dispute'
          - $ref: '#/components/schemas/Ruling'
          - $ref: '#/components/schemas/Undo'
          - $ref: '#/components/schemas/Confirm'
          - $ref: '#/components/schemas/Evidence'
          discriminator:
            propertyName: type
            mapping:
              match: '#/components/schemas/Match'
              hand: '#/components/schemas/Hand'
              shuffle: '#/components/schemas/Shuffle'
              dice: '#/components/schemas/Dice'
              deal: '#/components/schemas/Deal'
              flip: '#/components/schemas/Flip'
              draw: '#/components/schemas/Draw'
              discard: '#/components/schemas/Discard'
              chi: '#/components/schemas/Chi'
              pung: '#/components/schemas/Pung'
              kong: '#/components/schemas/Kong'
              pass: '#/components/schemas/Pass'
              win: '#/components/schemas/Win'
              exhausted: '#/components/schemas/Exhausted'
              result: '#/components/schemas/Result'
              score: '#/components/schemas/Score'
              incident: '#/components/schemas/Incident'
              end: '#/components/schemas/End'
              dispute: '#/components/schemas/Dispute'
              ruling: '#/components/schemas/Ruling'
              undo: '#/components/schemas/Undo'
              confirm: '#/components/schemas/Confirm'
              evidence: '#/components/schemas/Evidence'
        did:
          type: string
        removed_by:
          anyOf:
          - type: integer
          - type: 'null'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        players:
          type: array
          items:
            type: string
        scores:
          type: array
          items:
            type: integer
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        jumps:
          $ref: '#/components/schemas/Jumping'
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        turn:
          type: integer
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
        streak:
          anyOf:
          - type: integer
          - type: 'null'
        phase:
          enum:
          - before_deal
          - claimed
          - discarded
          - drew
          - konged
          - over
        last_mover:
          anyOf:
          - type: integer
          - type: 'null'
        wall:
          type: integer
        dice:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            prefixItems:
            - type: integer
            - type: integer
            items: false
          - type: 'null'
        commitment:
          anyOf:
          - type: string
          - type: 'null'
        seed:
          anyOf:
          - type: string
          - type: 'null'
        wildcard:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
        circle:
          anyOf:
          - type: integer
          - type: 'null'
        hands:
          type: array
          items:
            anyOf:
            - type: array
              items:
                enum:
                - 1m
                - 1p
                - 1s
                - 2m
                - 2p
                - 2s
                - 3m
                - 3p
                - 3s
                - 4m
                - 4p
                - 4s
                - 5m
                - 5p
                - 5s
                - 6m
                - 6p
                - 6s
                - 7m
                - 7p
                - 7s
                - 8m
                - 8p
                - 8s
                - 9m
                - 9p
                - 9s
                - C
                - E
                - F
                - N
                - P
                - S
                - W
            - type: 'null'
        concealed:
          type: array
          items:
            type: integer
        drawn:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
        melds:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/MeldState'
        discards:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/DiscardState'
        chains:
          type: array
          items:
            type: array
            items:
              enum:
              - float
              - kong
        claims:
          type: array
          items:
            type: array
            items:
              type: integer
        dead:
          type: array
          items:
            type: integer
        result:
          anyOf:
          - $ref: '#/components/schemas/HandReport'
          - type: 'null'
        legal_actions:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            discriminator:
              propertyName: type
              mapping:
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
        deadline:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - did
      - ended
      - event
      - findings
      - index
      - jumps
      - next
      - players
      - previous
      - removed_by
      - scores
      - step
      - version
      additionalProperties: false
    HandStepsBody:
      type: object
      properties:
        hand:
          type: integer
        hands:
          type: integer
        version:
          type: integer
        steps:
          type: array
          items:
            $ref: '#/components/schemas/State'
        explanation:
          $ref: '#/components/schemas/Explanation'
      required:
      - explanation
      - hand
      - hands
      - steps
      - version
      additionalProperties: false
    ExplanationBody:
      type: object
      properties:
        result:
          $ref: '#/components/schemas/HandReport'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TileGroup'
        winning_tile:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
        factors:
          type: array
          items:
            $ref: '#/components/schemas/Factor'
        capped_from:
          anyOf:
          - type: integer
          - type: 'null'
        base:
          type: integer
        dealer_factor:
          anyOf:
          - type: integer
          - type: 'null'
        liabilities:
          type: array
          items:
            $ref: '#/components/schemas/Liability'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        slip:
          anyOf:
          - $ref: '#/components/schemas/LikelySlip'
          - type: 'null'
        other_slips:
          type: array
          items:
            $ref: '#/components/schemas/LikelySlip'
      required:
      - base
      - capped_from
      - dealer_factor
      - factors
      - groups
      - liabilities
      - other_slips
      - result
      - slip
      - transfers
      - winning_tile
      additionalProperties: false
    DisputeBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        hand:
          type: integer
          minimum: 1
          maximum: 1000000
        step:
          type: integer
          minimum: 1
          maximum: 1000000
        index:
          type: integer
          minimum: 0
          maximum: 50000
        photo:
          type: string
          contentEncoding: base64
          maxLength: 22369624
          description: JPEG, PNG, WebP or HEIC, in base64.
      required:
      - reason
      additionalProperties: false
    ExplainedDisputeBody:
      type: object
      properties:
        dispute:
          $ref: '#/components/schemas/DisputeReport'
        explanation:
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
      required:
      - dispute
      - explanation
      additionalProperties: false
    RulingBody:
      type: object
      properties:
        kind:
          enum:
          - adopt_computed
          - adopt_evidence
          - adopt_stated
          - adopt_table
          - amend
          - dead_hand
          - end_match
          - let_stand
          - penalty
          - revoke
          - swap_seats
          - void_hand
          - void_match
          description: What the referee decides.
        reason:
          type: string
          maxLength: 2000
          description: Shown to the players.
        hand:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          description: The hand ruled on; for `swap_seats`, the first one affected.
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
          description: For `penalty` and `dead_hand`.
        seats:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            prefixItems:
            - type: integer
              minimum: 0
              maximum: 3
            - type: integer
              minimum: 0
              maximum: 3
            items: false
          - type: 'null'
          description: For `swap_seats`.
        points:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: 'null'
          description: 'For `penalty`: how many the player loses.'
        payments:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            prefixItems:
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            items: false
          - type: 'null'
          description: For `adopt_stated`, by seat.
        edits:
          type: array
          items:
            $ref: '#/components/schemas/Edit'
          maxItems: 100
          description: For `amend`. `insert` puts its events after the step.
        finding:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          description: The id of a finding that this settles.
        dispute:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          description: The step of a dispute that this closes.
        incident:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          description: The step of an incident that this closes.
        evidence:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          description: The step of a second record to adopt or set aside.
        ruling:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          description: 'For `revoke`: the step of the ruling.'
        expected_version:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 409 unless the match is still at it.
      required:
      - kind
      - reason
      additionalProperties: false
    MistakeBody:
      type: object
      properties:
        cause:
          type: string
        unit:
          type:
          - string
          - 'null'
          examples:
          - line
        place:
          type:
          - integer
          - 'null'
      required:
      - cause
      - place
      - unit
      additionalProperties: false
    FailureBody:
      type: object
      properties:
        code:
          type: string
          examples:
          - unreadable_file
        detail:
          type: string
        line:
          type:
          - integer
          - 'null'
          description: The line, or a sheet's row, of the first mistake.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/MistakeBody'
      required:
      - code
      - detail
      - line
      - mistakes
      additionalProperties: false
    SubmissionBody:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - done
          - failed
        progress:
          type: number
          minimum: 0.0
          maximum: 1.0
        match_count:
          type: integer
        error:
          anyOf:
          - $ref: '#/components/schemas/FailureBody'
          - type: 'null'
        file_name:
          type:
          - string
          - 'null'
        size:
          type: integer
        sha256:
          type: string
        author:
          type: string
        created:
          type: string
          format: date-time
        matches:
          type: array
          items:
            type: string
          description: Ids in file order, once it has ended.
      required:
      - author
      - created
      - error
      - file_name
      - id
      - match_count
      - matches
      - progress
      - sha256
      - size
      - status
      additionalProperties: false
    SubmissionSummaryBody:
      type: object
      properties:
        id:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - done
          - failed
        progress:
          type: number
          minimum: 0.0
          maximum: 1.0
        match_count:
          type: integer
        error:
          anyOf:
          - $ref: '#/components/schemas/FailureBody'
          - type: 'null'
        file_name:
          type:
          - string
          - 'null'
        size:
          type: integer
        sha256:
          type: string
        author:
          type: string
        created:
          type: string
          format: date-time
      required:
      - author
      - created
      - error
      - file_name
      - id
      - match_count
      - progress
      - sha256
      - size
      - status
      additionalProperties: false
    SubmissionPageBody:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Null on the last page.
        submissions:
          type: array
          items:
            $ref: '#/components/schemas/SubmissionSummaryBody'
      required:
      - next
      - submissions
      additionalProperties: false
    Scope:
      title: Scope
      description: What a token is limited to. The empty scope is the whole installation.
      type: object
      properties:
        match_id:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        tournament_id:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        player_id:
          anyOf:
          - type: string
          - type: 'null'
          default: null
      required: []
    Grant:
      title: Grant
      description: All that is kept of a token. `author` is how the record names whoever
        used it.
      type: object
      properties:
        id:
          type: string
        role:
          enum:
          - director
          - player
          - public
          - recorder
          - referee
        label:
          type: string
        author:
          type: string
        match_id:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          anyOf:
          - type: string
          - type: 'null'
        player_id:
          anyOf:
          - type: string
          - type: 'null'
        created:
          type: string
        revoked:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - role
      - label
      - author
      - match_id
      - seat
      - tournament_id
      - player_id
      - created
      - revoked
    Entry:
      title: Entry
      type: object
      properties:
        players:
          type: array
          items:
            type: string
        player_ids:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        title:
          anyOf:
          - type: string
          - type: 'null'
        rules:
          type: string
        dealing:
          enum:
          - service
          - table
        verdict:
          enum:
          - clean
          - flagged
        provisional:
          type: boolean
        ended:
          type: boolean
        hands:
          type: integer
        totals:
          type: array
          items:
            type: integer
        official_totals:
          type: array
          items:
            type: integer
        version:
          type: integer
        id:
          type: string
        created:
          type: string
        submission_id:
          anyOf:
          - type: string
          - type: 'null'
        tournament_id:
          anyOf:
          - type: string
          - type: 'null'
        published:
          type: boolean
      required:
      - players
      - player_ids
      - title
      - rules
      - dealing
      - verdict
      - provisional
      - ended
      - hands
      - totals
      - official_totals
      - version
      - id
      - created
      - submission_id
      - tournament_id
      - published
    StepHints:
      title: StepHints
      description: 'An outlook is null where a seat''s tiles are not all known. For
        the seat that is to

        discard it is that of the best discard; `best_discards` are all those that
        keep most chances.'
      type: object
      properties:
        step:
          type: integer
        index:
          type: integer
        outlooks:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Outlook'
            - type: 'null'
        best_discards:
          type: array
          items:
            $ref: '#/components/schemas/DiscardHint'
        liability_risks:
          type: array
          items:
            $ref: '#/components/schemas/LiabilityRisk'
      required:
      - step
      - index
      - outlooks
      - best_discards
      - liability_risks
    Outlook:
      title: Outlook
      description: 'Distances count useful draws: `to_win` 1 is waiting, and `to_baotou`
        0 is ready.


        `waits` are the tiles that bring the win nearer, and `chances` sums their
        unseen copies.'
      type: object
      properties:
        to_win:
          type: integer
        to_baotou:
          type: integer
        waits:
          type: array
          items:
            $ref: '#/components/schemas/Chance'
        chances:
          type: integer
      required:
      - to_win
      - to_baotou
      - waits
      - chances
    Chance:
      title: Chance
      description: '`unseen` is how many copies this seat could not see.'
      type: object
      properties:
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
        unseen:
          type: integer
      required:
      - tile
      - unseen
    DiscardHint:
      title: DiscardHint
      description: The outlook after discarding `tile`.
      type: object
      properties:
        to_win:
          type: integer
        to_baotou:
          type: integer
        waits:
          type: array
          items:
            $ref: '#/components/schemas/Chance'
        chances:
          type: integer
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
      required:
      - to_win
      - to_baotou
      - waits
      - chances
      - tile
    LiabilityRisk:
      title: LiabilityRisk
      description: One more claim makes a link. `now` says that the discard on the
        table allows it.
      type: object
      properties:
        claimer:
          type: integer
        feeder:
          type: integer
        now:
          type: boolean
      required:
      - claimer
      - feeder
      - now
    Receipt:
      title: Receipt
      description: The service's word that a match's first `version` events have this
        chain hash.
      type: object
      properties:
        match:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,100}\Z
        version:
          type: integer
        hash:
          type: string
          maxLength: 64
          pattern: ^[0-9a-fA-F]{64}$
        signature:
          type: string
      required:
      - match
      - version
      - hash
      - signature
    Hand:
      title: Hand
      description: Starts a hand. `dealer` is null only where the record, a sheet
        say, does not name one.
      type: object
      properties:
        type:
          enum:
          - hand
        dealer:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
        streak:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        commitment:
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[0-9a-fA-F]{64}$
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - dealer
      additionalProperties: false
    Shuffle:
      title: Shuffle
      description: The wall's seed; null where it is withheld from the reader.
      type: object
      properties:
        type:
          enum:
          - shuffle
        seed:
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[0-9a-fA-F]{64}$
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seed
      additionalProperties: false
    Dice:
      title: Dice
      description: The dealer's roll.
      type: object
      properties:
        type:
          enum:
          - dice
        dice:
          type: array
          minItems: 2
          maxItems: 2
          prefixItems:
          - type: integer
            minimum: 1
            maximum: 6
          - type: integer
            minimum: 1
            maximum: 6
          items: false
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - dice
      additionalProperties: false
    Deal:
      title: Deal
      description: The starting tiles by seat, null where not seen. The dealer's last
        is their first draw.
      type: object
      properties:
        type:
          enum:
          - deal
        hands:
          type: array
          minItems: 4
          maxItems: 4
          prefixItems:
          - anyOf:
            - type: array
              items:
                enum:
                - 1m
                - 1p
                - 1s
                - 2m
                - 2p
                - 2s
                - 3m
                - 3p
                - 3s
                - 4m
                - 4p
                - 4s
                - 5m
                - 5p
                - 5s
                - 6m
                - 6p
                - 6s
                - 7m
                - 7p
                - 7s
                - 8m
                - 8p
                - 8s
                - 9m
                - 9p
                - 9s
                - C
                - E
                - F
                - N
                - P
                - S
                - W
              maxItems: 34
            - type: 'null'
          - anyOf:
            - type: array
              items:
                enum:
                - 1m
                - 1p
                - 1s
                - 2m
                - 2p
                - 2s
                - 3m
                - 3p
                - 3s
                - 4m
                - 4p
                - 4s
                - 5m
                - 5p
                - 5s
                - 6m
                - 6p
                - 6s
                - 7m
                - 7p
                - 7s
                - 8m
                - 8p
                - 8s
                - 9m
                - 9p
                - 9s
                - C
                - E
                - F
                - N
                - P
                - S
                - W
              maxItems: 34
            - type: 'null'
          - anyOf:
            - type: array
              items:
                enum:
                - 1m
                - 1p
                - 1s
                - 2m
                - 2p
                - 2s
                - 3m
                - 3p
                - 3s
                - 4m
                - 4p
                - 4s
                - 5m
                - 5p
                - 5s
                - 6m
                - 6p
                - 6s
                - 7m
                - 7p
                - 7s
                - 8m
                - 8p
                - 8s
                - 9m
                - 9p
                - 9s
                - C
                - E
                - F
                - N
                - P
                - S
                - W
              maxItems: 34
            - type: 'null'
          - anyOf:
            - type: array
              items:
                enum:
                - 1m
                - 1p
                - 1s
                - 2m
                - 2p
                - 2s
                - 3m
                - 3p
                - 3s
                - 4m
                - 4p
                - 4s
                - 5m
                - 5p
                - 5s
                - 6m
                - 6p
                - 6s
                - 7m
                - 7p
                - 7s
                - 8m
                - 8p
                - 8s
                - 9m
                - 9p
                - 9s
                - C
                - E
                - F
                - N
                - P
                - S
                - W
              maxItems: 34
            - type: 'null'
          items: false
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - hands
      additionalProperties: false
    Flip:
      title: Flip
      description: The tile turned up to name the wildcard.
      type: object
      properties:
        type:
          enum:
          - flip
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - tile
      additionalProperties: false
    Draw:
      title: Draw
      description: A draw or a kong's replacement, with its tile if it was seen.
      type: object
      properties:
        type:
          enum:
          - draw
        seat:
          type: integer
          minimum: 0
          maximum: 3
        tile:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      additionalProperties: false
    Discard:
      title: Discard
      description: A discard. `float` says whether the player announced a float.
      type: object
      properties:
        type:
          enum:
          - discard
        seat:
          type: integer
          minimum: 0
          maximum: 3
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
        float:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      - tile
      additionalProperties: false
    Chi:
      title: Chi
      description: Claims the discard for a run, `with` the player's own two tiles.
      type: object
      properties:
        type:
          enum:
          - chi
        seat:
          type: integer
          minimum: 0
          maximum: 3
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
        with:
          type: array
          minItems: 2
          maxItems: 2
          prefixItems:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          items: false
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      - tile
      - with
      additionalProperties: false
    Pung:
      title: Pung
      description: Claims the discard for a triplet.
      type: object
      properties:
        type:
          enum:
          - pung
        seat:
          type: integer
          minimum: 0
          maximum: 3
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      - tile
      additionalProperties: false
    Kong:
      title: Kong
      description: Four alike. Only a concealed kong may leave its tile out.
      type: object
      properties:
        type:
          enum:
          - kong
        seat:
          type: integer
          minimum: 0
          maximum: 3
        kind:
          enum:
          - added
          - concealed
          - exposed
        tile:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      - kind
      additionalProperties: false
    Pass:
      title: Pass
      description: A declined claim.
      type: object
      properties:
        type:
          enum:
          - pass
        seat:
          type: integer
          minimum: 0
          maximum: 3
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      additionalProperties: false
    Win:
      title: Win
      description: A declared win. `hand` is the concealed tiles shown, without the
        winning `tile`.
      type: object
      properties:
        type:
          enum:
          - win
        seat:
          type: integer
          minimum: 0
          maximum: 3
        tile:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
          default: null
        hand:
          anyOf:
          - type: array
            items:
              enum:
              - 1m
              - 1p
              - 1s
              - 2m
              - 2p
              - 2s
              - 3m
              - 3p
              - 3s
              - 4m
              - 4p
              - 4s
              - 5m
              - 5p
              - 5s
              - 6m
              - 6p
              - 6s
              - 7m
              - 7p
              - 7s
              - 8m
              - 8p
              - 8s
              - 9m
              - 9p
              - 9s
              - C
              - E
              - F
              - N
              - P
              - S
              - W
            maxItems: 34
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - seat
      additionalProperties: false
    Exhausted:
      title: Exhausted
      description: The hand ended without a winner.
      type: object
      properties:
        type:
          enum:
          - exhausted
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      additionalProperties: false
    Result:
      title: Result
      description: 'A whole hand in one event. `replacement: false` says that a float
        followed the last kong.'
      type: object
      properties:
        type:
          enum:
          - result
        winner:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
        hand:
          anyOf:
          - type: array
            items:
              enum:
              - 1m
              - 1p
              - 1s
              - 2m
              - 2p
              - 2s
              - 3m
              - 3p
              - 3s
              - 4m
              - 4p
              - 4s
              - 5m
              - 5p
              - 5s
              - 6m
              - 6p
              - 6s
              - 7m
              - 7p
              - 7s
              - 8m
              - 8p
              - 8s
              - 9m
              - 9p
              - 9s
              - C
              - E
              - F
              - N
              - P
              - S
              - W
            maxItems: 34
          - type: 'null'
          default: null
        tile:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
          default: null
        shape:
          anyOf:
          - enum:
            - seven_pairs
            - standard
            - ten_honours
          - type: 'null'
          default: null
        quads:
          type: integer
          minimum: 0
          maximum: 99
          default: 0
        baotou:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        white:
          type: boolean
          default: false
        wildcards:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
          default: null
        kongs:
          type: integer
          minimum: 0
          maximum: 99
          default: 0
        floats:
          type: integer
          minimum: 0
          maximum: 99
          default: 0
        replacement:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
        links:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            prefixItems:
            - type: integer
              minimum: 0
              maximum: 3
            - type: integer
              minimum: 0
              maximum: 3
            items: false
          maxItems: 12
          default: []
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - winner
      additionalProperties: false
    Score:
      title: Score
      description: 'What the table wrote down: a claim to check, never an input to
        scoring.'
      type: object
      properties:
        type:
          enum:
          - score
        payments:
          type: array
          minItems: 4
          maxItems: 4
          prefixItems:
          - type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          - type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          - type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          - type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          items: false
        multiplier:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - payments
      additionalProperties: false
    Incident:
      title: Incident
      description: Something that the table notes for the referee, with the penalty
        it wrote down.
      type: object
      properties:
        type:
          enum:
          - incident
        kind:
          enum:
          - dead_hand
          - false_win
          - late
          - other
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
          default: null
        points:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - kind
      additionalProperties: false
    End:
      title: End
      description: Ends the match, with the totals that the table wrote down.
      type: object
      properties:
        type:
          enum:
          - end
        totals:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            prefixItems:
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            items: false
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      additionalProperties: false
    FindingReport:
      title: FindingReport
      description: '`place` is the line, row or `seq` in the submitted file; `settled_by`
        is a ruling''s step.'
      type: object
      properties:
        id:
          type: string
        code:
          type: string
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        step:
          type: integer
        index:
          type: integer
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        message:
          type: string
        rule:
          type: string
        place:
          anyOf:
          - type: integer
          - type: 'null'
        settled_by:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - code
      - hand
      - step
      - index
      - seat
      - message
      - rule
      - place
      - settled_by
    HandChange:
      title: HandChange
      type: object
      properties:
        hand:
          type: integer
        before:
          anyOf:
          - $ref: '#/components/schemas/HandReport'
          - type: 'null'
        after:
          anyOf:
          - $ref: '#/components/schemas/HandReport'
          - type: 'null'
      required:
      - hand
      - before
      - after
    HandReport:
      title: HandReport
      description: '`payments` is computed, `claimed` is what the table wrote, and
        `official` is what counts.'
      type: object
      properties:
        hand:
          type: integer
        step:
          type: integer
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
        streak:
          anyOf:
          - type: integer
          - type: 'null'
        evidence:
          type: string
        outcome:
          type: string
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        multiplier:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        name_zh:
          anyOf:
          - type: string
          - type: 'null'
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
        links:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            prefixItems:
            - type: integer
            - type: integer
            items: false
        payments:
          type: array
          items:
            type: integer
        claimed:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        official:
          type: array
          items:
            type: integer
        unchecked:
          type: array
          items:
            type: string
        assumed:
          type: object
          additionalProperties:
            type: integer
        voided:
          type: boolean
      required:
      - hand
      - step
      - dealer
      - streak
      - evidence
      - outcome
      - winner
      - multiplier
      - name
      - name_zh
      - patterns
      - links
      - payments
      - claimed
      - official
      - unchecked
      - assumed
      - voided
    Pattern:
      title: Pattern
      type: object
      properties:
        name:
          type: string
        factor:
          type: integer
      required:
      - name
      - factor
    Match:
      title: Match
      description: Starts a match. `rules` is a preset's name, or `preset` and overrides.
      type: object
      properties:
        type:
          enum:
          - match
        players:
          type: array
          minItems: 4
          maxItems: 4
          prefixItems:
          - type: string
            maxLength: 100
          - type: string
            maxLength: 100
          - type: string
            maxLength: 100
          - type: string
            maxLength: 100
          items: false
        format:
          anyOf:
          - enum:
            - 1
          - type: 'null'
          default: null
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
          - type: 'null'
          default: null
        base:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        title:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
        player_ids:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            prefixItems:
            - type: string
              maxLength: 100
            - type: string
              maxLength: 100
            - type: string
              maxLength: 100
            - type: string
              maxLength: 100
            items: false
          - type: 'null'
          default: null
        dealing:
          enum:
          - service
          - table
          default: table
        hands:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
          default: null
        time_limit:
          anyOf:
          - type: number
            exclusiveMinimum: 0
            maximum: 86400
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
      required:
      - type
      - players
      additionalProperties: false
    Dispute:
      title: Dispute
      description: A challenge to a hand or a step. `photo` is the SHA-256 of an uploaded
        picture.
      type: object
      properties:
        type:
          enum:
          - dispute
        reason:
          type: string
          maxLength: 2000
        hand:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        step:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        index:
          type: integer
          minimum: 0
          maximum: 50000
          default: 0
        photo:
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[0-9a-fA-F]{64}$
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
      required:
      - type
      - reason
      additionalProperties: false
    Ruling:
      title: Ruling
      description: A referee's decision. `step` and `index` pin `hand`, whose number
        a correction can move.
      type: object
      properties:
        type:
          enum:
          - ruling
        kind:
          enum:
          - adopt_computed
          - adopt_evidence
          - adopt_stated
          - adopt_table
          - amend
          - dead_hand
          - end_match
          - let_stand
          - penalty
          - revoke
          - swap_seats
          - void_hand
          - void_match
        reason:
          type: string
          maxLength: 2000
        hand:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        step:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        index:
          type: integer
          minimum: 0
          maximum: 50000
          default: 0
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
          default: null
        seats:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            prefixItems:
            - type: integer
              minimum: 0
              maximum: 3
            - type: integer
              minimum: 0
              maximum: 3
            items: false
          - type: 'null'
          default: null
        points:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: 'null'
          default: null
        payments:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            prefixItems:
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            - type: integer
              minimum: -1000000000000
              maximum: 1000000000000
            items: false
          - type: 'null'
          default: null
        edits:
          type: array
          items:
            $ref: '#/components/schemas/Edit'
          maxItems: 100
          default: []
        finding:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
        dispute:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        incident:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        evidence:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        ruling:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
      required:
      - type
      - kind
      - reason
      additionalProperties: false
    Edit:
      title: Edit
      description: Inserts `events` after a step, puts them in its place, or removes
        it.
      type: object
      properties:
        op:
          enum:
          - insert
          - remove
          - replace
        step:
          type: integer
          minimum: 1
          maximum: 1000000
        index:
          type: integer
          minimum: 0
          maximum: 50000
          default: 0
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Hand'
            - $ref: '#/components/schemas/Shuffle'
            - $ref: '#/components/schemas/Dice'
            - $ref: '#/components/schemas/Deal'
            - $ref: '#/components/schemas/Flip'
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            - $ref: '#/components/schemas/Result'
            - $ref: '#/components/schemas/Score'
            - $ref: '#/components/schemas/Incident'
            - $ref: '#/components/schemas/End'
            discriminator:
              propertyName: type
              mapping:
                hand: '#/components/schemas/Hand'
                shuffle: '#/components/schemas/Shuffle'
                dice: '#/components/schemas/Dice'
                deal: '#/components/schemas/Deal'
                flip: '#/components/schemas/Flip'
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
                result: '#/components/schemas/Result'
                score: '#/components/schemas/Score'
                incident: '#/components/schemas/Incident'
                end: '#/components/schemas/End'
          maxItems: 1000
          default: []
      required:
      - op
      - step
      additionalProperties: false
    Undo:
      title: Undo
      description: A recorder takes back entries of their own.
      type: object
      properties:
        type:
          enum:
          - undo
        steps:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1000000
          maxItems: 50000
          minItems: 1
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
      required:
      - type
      - steps
      additionalProperties: false
    Confirm:
      title: Confirm
      description: One player agrees to the sheet, or without `seat` the whole table
        does.
      type: object
      properties:
        type:
          enum:
          - confirm
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
          default: null
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
      required:
      - type
      additionalProperties: false
    Evidence:
      title: Evidence
      description: A second record of the same match, in this match's seats. It never
        counts by itself.
      type: object
      properties:
        type:
          enum:
          - evidence
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Hand'
            - $ref: '#/components/schemas/Shuffle'
            - $ref: '#/components/schemas/Dice'
            - $ref: '#/components/schemas/Deal'
            - $ref: '#/components/schemas/Flip'
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            - $ref: '#/components/schemas/Result'
            - $ref: '#/components/schemas/Score'
            - $ref: '#/components/schemas/Incident'
            - $ref: '#/components/schemas/End'
            discriminator:
              propertyName: type
              mapping:
                hand: '#/components/schemas/Hand'
                shuffle: '#/components/schemas/Shuffle'
                dice: '#/components/schemas/Dice'
                deal: '#/components/schemas/Deal'
                flip: '#/components/schemas/Flip'
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
                result: '#/components/schemas/Result'
                score: '#/components/schemas/Score'
                incident: '#/components/schemas/Incident'
                end: '#/components/schemas/End'
          maxItems: 50000
        file:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
        first_hand:
          type: integer
          minimum: 1
          maximum: 1000000
          default: 1
        at:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
          default: null
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
          default: null
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
          default: null
      required:
      - type
      - events
      additionalProperties: false
    Authorship:
      title: Authorship
      description: Who appended `count` events from step `position` on, and when.
      type: object
      properties:
        position:
          type: integer
        count:
          type: integer
        author:
          type: string
        time:
          type: string
      required:
      - position
      - count
      - author
      - time
    GivenAnswer:
      title: GivenAnswer
      type: object
      properties:
        step:
          type: integer
        move:
          anyOf:
          - $ref: '#/components/schemas/Draw'
          - $ref: '#/components/schemas/Discard'
          - $ref: '#/components/schemas/Chi'
          - $ref: '#/components/schemas/Pung'
          - $ref: '#/components/schemas/Kong'
          - $ref: '#/components/schemas/Pass'
          - $ref: '#/components/schemas/Win'
          discriminator:
            propertyName: type
            mapping:
              draw: '#/components/schemas/Draw'
              discard: '#/components/schemas/Discard'
              chi: '#/components/schemas/Chi'
              pung: '#/components/schemas/Pung'
              kong: '#/components/schemas/Kong'
              pass: '#/components/schemas/Pass'
              win: '#/components/schemas/Win'
        author:
          type: string
        time:
          type: string
      required:
      - step
      - move
      - author
      - time
    IncidentReport:
      title: IncidentReport
      description: Its `points` count only once a referee gives the penalty.
      type: object
      properties:
        step:
          type: integer
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        kind:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        note:
          anyOf:
          - type: string
          - type: 'null'
        settled_by:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - step
      - hand
      - kind
      - seat
      - points
      - note
      - settled_by
    DisputeReport:
      title: DisputeReport
      type: object
      properties:
        step:
          type: integer
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        about_step:
          anyOf:
          - type: integer
          - type: 'null'
        about_index:
          type: integer
        reason:
          type: string
        photo:
          anyOf:
          - type: string
          - type: 'null'
        by:
          anyOf:
          - type: string
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        settled_by:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - step
      - hand
      - about_step
      - about_index
      - reason
      - photo
      - by
      - at
      - settled_by
    RulingReport:
      title: RulingReport
      type: object
      properties:
        step:
          type: integer
        kind:
          type: string
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        summary:
          type: string
        reason:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        revoked_by:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - step
      - kind
      - hand
      - seat
      - points
      - summary
      - reason
      - by
      - at
      - revoked_by
    Jumping:
      title: Jumping
      type: object
      properties:
        next:
          $ref: '#/components/schemas/Jumps'
        previous:
          $ref: '#/components/schemas/Jumps'
      required:
      - next
      - previous
    Jumps:
      title: Jumps
      description: The nearest step of each kind in one direction.
      type: object
      properties:
        step:
          anyOf:
          - $ref: '#/components/schemas/Jump'
          - type: 'null'
        hand:
          anyOf:
          - $ref: '#/components/schemas/Jump'
          - type: 'null'
        claim:
          anyOf:
          - $ref: '#/components/schemas/Jump'
          - type: 'null'
        finding:
          anyOf:
          - $ref: '#/components/schemas/Jump'
          - type: 'null'
        ruling:
          anyOf:
          - $ref: '#/components/schemas/Jump'
          - type: 'null'
      required:
      - step
      - hand
      - claim
      - finding
      - ruling
    Jump:
      title: Jump
      type: object
      properties:
        step:
          type: integer
        index:
          type: integer
        url:
          type: string
      required:
      - step
      - index
      - url
    MeldState:
      title: MeldState
      description: The first tile is the one claimed from `feeder`. An unseen concealed
        kong's are null.
      type: object
      properties:
        kind:
          type: string
        tiles:
          type: array
          items:
            anyOf:
            - enum:
              - 1m
              - 1p
              - 1s
              - 2m
              - 2p
              - 2s
              - 3m
              - 3p
              - 3s
              - 4m
              - 4p
              - 4s
              - 5m
              - 5p
              - 5s
              - 6m
              - 6p
              - 6s
              - 7m
              - 7p
              - 7s
              - 8m
              - 8p
              - 8s
              - 9m
              - 9p
              - 9s
              - C
              - E
              - F
              - N
              - P
              - S
              - W
            - type: 'null'
        feeder:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - kind
      - tiles
      - feeder
    DiscardState:
      title: DiscardState
      type: object
      properties:
        tile:
          enum:
          - 1m
          - 1p
          - 1s
          - 2m
          - 2p
          - 2s
          - 3m
          - 3p
          - 3s
          - 4m
          - 4p
          - 4s
          - 5m
          - 5p
          - 5s
          - 6m
          - 6p
          - 6s
          - 7m
          - 7p
          - 7s
          - 8m
          - 8p
          - 8s
          - 9m
          - 9p
          - 9s
          - C
          - E
          - F
          - N
          - P
          - S
          - W
        floated:
          type: boolean
        claimed_by:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - tile
      - floated
      - claimed_by
    State:
      title: State
      description: 'Lists of four are by seat. `hands` holds the known tiles, or null
        where none is;

        `concealed` counts them all. `claims[claimer][feeder]` counts toward liability.

        `phase` is what the seat in `last_mover` did last. `removed_by` is the step
        that took this

        one out of the record. `scores` is the official total so far of whoever sits
        in each seat,

        before penalties. `version` and `ended` are the whole match''s.'
      type: object
      properties:
        step:
          type: integer
        index:
          type: integer
        version:
          type: integer
        ended:
          type: boolean
        event:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - $ref: '#/components/schemas/Hand'
          - $ref: '#/components/schemas/Shuffle'
          - $ref: '#/components/schemas/Dice'
          - $ref: '#/components/schemas/Deal'
          - $ref: '#/components/schemas/Flip'
          - $ref: '#/components/schemas/Draw'
          - $ref: '#/components/schemas/Discard'
          - $ref: '#/components/schemas/Chi'
          - $ref: '#/components/schemas/Pung'
          - $ref: '#/components/schemas/Kong'
          - $ref: '#/components/schemas/Pass'
          - $ref: '#/components/schemas/Win'
          - $ref: '#/components/schemas/Exhausted'
          - $ref: '#/components/schemas/Result'
          - $ref: '#/components/schemas/Score'
          - $ref: '#/components/schemas/Incident'
          - $ref: '#/components/schemas/End'
          - $ref: '#/components/schemas/Dispute'
          - $ref: '#/components/schemas/Ruling'
          - $ref: '#/components/schemas/Undo'
          - $ref: '#/components/schemas/Confirm'
          - $ref: '#/components/schemas/Evidence'
          discriminator:
            propertyName: type
            mapping:
              match: '#/components/schemas/Match'
              hand: '#/components/schemas/Hand'
              shuffle: '#/components/schemas/Shuffle'
              dice: '#/components/schemas/Dice'
              deal: '#/components/schemas/Deal'
              flip: '#/components/schemas/Flip'
              draw: '#/components/schemas/Draw'
              discard: '#/components/schemas/Discard'
              chi: '#/components/schemas/Chi'
              pung: '#/components/schemas/Pung'
              kong: '#/components/schemas/Kong'
              pass: '#/components/schemas/Pass'
              win: '#/components/schemas/Win'
              exhausted: '#/components/schemas/Exhausted'
              result: '#/components/schemas/Result'
              score: '#/components/schemas/Score'
              incident: '#/components/schemas/Incident'
              end: '#/components/schemas/End'
              dispute: '#/components/schemas/Dispute'
              ruling: '#/components/schemas/Ruling'
              undo: '#/components/schemas/Undo'
              confirm: '#/components/schemas/Confirm'
              evidence: '#/components/schemas/Evidence'
        did:
          type: string
        removed_by:
          anyOf:
          - type: integer
          - type: 'null'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        players:
          type: array
          items:
            type: string
        scores:
          type: array
          items:
            type: integer
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        jumps:
          $ref: '#/components/schemas/Jumping'
        hand:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        turn:
          type: integer
          default: 0
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        streak:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        phase:
          enum:
          - before_deal
          - claimed
          - discarded
          - drew
          - konged
          - over
          default: before_deal
        last_mover:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        wall:
          type: integer
          default: 136
        dice:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            prefixItems:
            - type: integer
            - type: integer
            items: false
          - type: 'null'
          default: null
        commitment:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        seed:
          anyOf:
          - type: string
          - type: 'null'
          default: null
        wildcard:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
          default: null
        circle:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
        hands:
          type: array
          items:
            anyOf:
            - type: array
              items:
                enum:
                - 1m
                - 1p
                - 1s
                - 2m
                - 2p
                - 2s
                - 3m
                - 3p
                - 3s
                - 4m
                - 4p
                - 4s
                - 5m
                - 5p
                - 5s
                - 6m
                - 6p
                - 6s
                - 7m
                - 7p
                - 7s
                - 8m
                - 8p
                - 8s
                - 9m
                - 9p
                - 9s
                - C
                - E
                - F
                - N
                - P
                - S
                - W
            - type: 'null'
          default: []
        concealed:
          type: array
          items:
            type: integer
          default: []
        drawn:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
          default: null
        melds:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/MeldState'
          default: []
        discards:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/DiscardState'
          default: []
        chains:
          type: array
          items:
            type: array
            items:
              enum:
              - float
              - kong
          default: []
        claims:
          type: array
          items:
            type: array
            items:
              type: integer
          default: []
        dead:
          type: array
          items:
            type: integer
          default: []
        result:
          anyOf:
          - $ref: '#/components/schemas/HandReport'
          - type: 'null'
          default: null
        legal_actions:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Draw'
            - $ref: '#/components/schemas/Discard'
            - $ref: '#/components/schemas/Chi'
            - $ref: '#/components/schemas/Pung'
            - $ref: '#/components/schemas/Kong'
            - $ref: '#/components/schemas/Pass'
            - $ref: '#/components/schemas/Win'
            - $ref: '#/components/schemas/Exhausted'
            discriminator:
              propertyName: type
              mapping:
                draw: '#/components/schemas/Draw'
                discard: '#/components/schemas/Discard'
                chi: '#/components/schemas/Chi'
                pung: '#/components/schemas/Pung'
                kong: '#/components/schemas/Kong'
                pass: '#/components/schemas/Pass'
                win: '#/components/schemas/Win'
                exhausted: '#/components/schemas/Exhausted'
          default: []
        deadline:
          anyOf:
          - type: string
          - type: 'null'
          default: null
      required:
      - step
      - index
      - version
      - ended
      - event
      - did
      - removed_by
      - findings
      - players
      - scores
      - next
      - previous
      - jumps
    Explanation:
      title: Explanation
      description: '`slip` is the likeliest single change that gives the table''s
        figure, where that differs.'
      type: object
      properties:
        result:
          $ref: '#/components/schemas/HandReport'
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TileGroup'
        winning_tile:
          anyOf:
          - enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
          - type: 'null'
        factors:
          type: array
          items:
            $ref: '#/components/schemas/Factor'
        capped_from:
          anyOf:
          - type: integer
          - type: 'null'
        base:
          type: integer
        dealer_factor:
          anyOf:
          - type: integer
          - type: 'null'
        liabilities:
          type: array
          items:
            $ref: '#/components/schemas/Liability'
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        slip:
          anyOf:
          - $ref: '#/components/schemas/LikelySlip'
          - type: 'null'
        other_slips:
          type: array
          items:
            $ref: '#/components/schemas/LikelySlip'
      required:
      - result
      - groups
      - winning_tile
      - factors
      - capped_from
      - base
      - dealer_factor
      - liabilities
      - transfers
      - slip
      - other_slips
    TileGroup:
      title: TileGroup
      description: '`stands_for` runs beside `tiles`, and differs from it where a
        wildcard fills in.'
      type: object
      properties:
        kind:
          type: string
        tiles:
          type: array
          items:
            enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
        stands_for:
          type: array
          items:
            enum:
            - 1m
            - 1p
            - 1s
            - 2m
            - 2p
            - 2s
            - 3m
            - 3p
            - 3s
            - 4m
            - 4p
            - 4s
            - 5m
            - 5p
            - 5s
            - 6m
            - 6p
            - 6s
            - 7m
            - 7p
            - 7s
            - 8m
            - 8p
            - 8s
            - 9m
            - 9p
            - 9s
            - C
            - E
            - F
            - N
            - P
            - S
            - W
        melded:
          type: boolean
      required:
      - kind
      - tiles
      - stands_for
      - melded
    Factor:
      title: Factor
      description: '`steps` are addresses: "90", or "95.2" for a move that a ruling
        put in.'
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        factor:
          type: integer
        rule:
          type: string
        steps:
          type: array
          items:
            type: string
      required:
      - name
      - title
      - factor
      - rule
      - steps
    Liability:
      title: Liability
      type: object
      properties:
        claimer:
          type: integer
        feeder:
          type: integer
        steps:
          type: array
          items:
            type: string
        text:
          type: string
      required:
      - claimer
      - feeder
      - steps
      - text
    Transfer:
      title: Transfer
      type: object
      properties:
        payer:
          type: integer
        payee:
          type: integer
        points:
          type: integer
        text:
          type: string
      required:
      - payer
      - payee
      - points
      - text
    LikelySlip:
      title: LikelySlip
      type: object
      properties:
        code:
          type: string
        text:
          type: string
      required:
      - code
      - text
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    Problem:
      description: A refusal or a failure.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Forbidden
            status: 403
            code: forbidden
            detail: Your token does not allow this.
            request_id: 5f0c2a9e41b7d386
