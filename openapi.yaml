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
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player, spectator.'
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
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player, spectator.'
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

        `player_id`, or for a member''s lasting link `player_id` alone.

        A recorder''s needs `match_id` or `tournament_id`; a referee''s may have either.

        A spectator''s only reads, and may have `tournament_id`.


        A seat''s token is for one person. After a substitution that is whoever `player_id`
        or else

        `label` names, and by default the seat''s latest player.


        Roles: director.'
      tags:
      - access
      operationId: access_issue_token
      parameters:
      - $ref: '#/components/parameters/lang'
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
          - spectator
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
      - in: query
        name: suspended
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/lang'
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
  /api/v1/tokens/review:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenReviewBody'
            example:
              keep:
              - 51e8a0c3d97b2f46
      summary: Keep or revoke the tokens that a restore suspended
      description: 'Give their ids, from `GET /tokens?suspended=true`. Any other id
        is passed over, and one in

        both lists is revoked.


        Roles: director.'
      tags:
      - access
      operationId: access_review_tokens
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/backups:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List this server's backups
      tags:
      - backups
      operationId: backups_listed
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Make a backup now
      tags:
      - backups
      operationId: backups_make
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/backups/{backup_name}:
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
      summary: Download a backup, which holds the signing key and every concealed
        tile
      tags:
      - backups
      operationId: backups_download
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: backup_name
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/restores:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RestoredBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Restore a backup into an installation that holds no record yet
      description: 'The backup''s signing key replaces this installation''s, and its
        tokens are suspended until they

        are reviewed. The tokens that were issued here go on working.


        Roles: director.'
      tags:
      - backups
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
      operationId: backups_restore
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
  /api/v1/score:
    get:
      parameters:
      - in: query
        name: hand
        description: The concealed tiles, as in `123m456p789sEEEP`.
        schema:
          type: string
          maxLength: 200
        required: true
      - in: query
        name: draw
        schema:
          type: string
          maxLength: 200
        required: true
      - in: query
        name: kongs
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 16
        required: false
      - in: query
        name: floats
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 16
        required: false
      - in: query
        name: base
        schema:
          type: integer
          default: 1
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: rules
        description: A preset, or a JSON object of `preset` and overrides.
        schema:
          type: string
          default: ''
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoredHandBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Score the concealed tiles plus the winning tile, as `caishen score`
        does
      description: 'Fewer than 13 tiles means melds. `multiplier` is 0 where the tiles
        do not win, and

        `possible` is false where no play could give them with that chain.


        Roles: director, referee, recorder, player, spectator.'
      tags:
      - calculator
      operationId: calculator_score
      security:
      - token: []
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
        name: name
        description: Any part of a player's name, in any case and spacing.
        schema:
          type: string
          maxLength: 100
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
        name: from
        description: Played on or after.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: to
        description: Played on or before.
        schema:
          type: string
          format: date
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
      - $ref: '#/components/parameters/lang'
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
      summary: List matches, the latest played first
      description: 'A token lists the matches in its scope. With `published=true`,
        or with no token, the list is

        of those that the director has published.


        Roles: director, referee, recorder, player, spectator, public.'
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
      description: 'With `dealing: "service"` the first hand is dealt at once. In
        a `counted` game, a name that

        is not exactly one member''s gets 409 with `questions`, until `members` says
        who it is.


        Roles: director, referee.'
      tags:
      - recording
      operationId: recording_create
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
  /api/v1/docket:
    get:
      parameters:
      - in: query
        name: cursor
        description: An earlier `next`.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DocketBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the open disputes, incidents and flags in your scope, oldest first
      description: 'A page covers the newest 100 matches that await a ruling, and
        up to 20 matters of each.


        Roles: director, referee.'
      tags:
      - desk
      operationId: desk_docket
      security:
      - token: []
  /api/v1/matches/{match_id}/case-file:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaseFileBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a match's report, open matters and second records, with a signed
        receipt
      tags:
      - desk
      operationId: desk_case_file
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/matches/{match_id}/sanctions:
    get:
      parameters:
      - in: query
        name: seat
        description: A place in `players`.
        schema:
          type: integer
          minimum: 0
          maximum: 3
        required: true
      - in: query
        name: hand
        description: By default, the one in play.
        schema:
          type: integer
          minimum: 1
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SanctionMenuBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a player's earlier sanctions, and for each offence its clause and
        the proposed step
      tags:
      - desk
      operationId: desk_sanctions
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
  /api/v1/app:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppStateBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See where the app listens
      tags:
      - desktop
      operationId: desktop_show
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppStateBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PhonesBody'
      summary: Let phones in, or shut them out, now and at later starts
      tags:
      - desktop
      operationId: desktop_switch
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/app/stop:
    post:
      responses:
        '204':
          description: No Content
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Stop the app
      tags:
      - desktop
      operationId: desktop_stop
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/feed:
    get:
      parameters:
      - in: query
        name: after
        description: A cursor, or `now`. Without it, from the beginning.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, 60 at most.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: tournament
        description: A tournament's or a club night's id.
        schema:
          type: string
        required: false
      - in: query
        name: limit
        description: The most items in one answer.
        schema:
          type: integer
          default: 1000
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: updates
        description: Adds `updated` items, which say only that something changed.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List what has happened since a cursor, or wait for what happens next
      description: 'With `Accept: text/event-stream` each item is a server-sent event
        whose id is its cursor, and

        a `Last-Event-ID` header takes the place of `after`.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - feed
      operationId: feed_follow
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/hands:
    get:
      parameters:
      - in: query
        name: format
        schema:
          type: string
          default: csv
          enum:
          - csv
          - jsonl
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download a row for each player in each finished hand, with dates and
        member ids
      tags:
      - hands
      operationId: hands_of_tournament
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/seasons/{season_id}/hands:
    get:
      parameters:
      - in: query
        name: format
        schema:
          type: string
          default: csv
          enum:
          - csv
          - jsonl
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download a row for each player in each hand of a season, in order of
        play
      description: 'It takes a token for the whole club.


        Roles: director, referee, spectator.'
      tags:
      - hands
      operationId: hands_of_season
      security:
      - token: []
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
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
      - $ref: '#/components/parameters/lang'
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


        Roles: director, referee, recorder, player, spectator, public.'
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
  /api/v1/tournaments/{tournament_id}/roster/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See whom a sign-up sheet or a pasted list would enter
      tags:
      - imports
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
      operationId: imports_preview_roster
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/roster:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdmittedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Enter the players of a sign-up sheet or a pasted list
      description: 'Sent again, it adds only the players it has gained.


        Roles: director.'
      tags:
      - imports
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
      operationId: imports_import_roster
      security:
      - token: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/rounds/{number}/uploads/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
        description: For a raw body.
        schema:
          type: string
          maxLength: 100
        required: false
      - in: query
        name: table
        description: Consider only this table.
        schema:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordsPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See what would become of each record in a round's file
      tags:
      - imports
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
      operationId: imports_preview_upload
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/uploads:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
        description: For a raw body.
        schema:
          type: string
          maxLength: 100
        required: false
      - in: query
        name: table
        description: Consider only this table.
        schema:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UploadBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Upload a log or score sheets, to be matched to the round's tables by
        the players' names
      description: 'The answer says what became of each record. If all are refused,
        nothing is stored.


        Roles: director, referee.'
      tags:
      - imports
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
      operationId: imports_upload
      security:
      - token: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/files/{sha256}:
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
      summary: Download an uploaded file as it was sent
      tags:
      - imports
      operationId: imports_download
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: sha256
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/evidence/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
        description: For a raw body.
        schema:
          type: string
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordsPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See how a second record would be read, and where it would differ
      tags:
      - imports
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
      operationId: imports_preview_evidence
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
          pattern: ^[ -~]{1,255}$
        required: false
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
        description: For a raw body.
        schema:
          type: string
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
      - $ref: '#/components/parameters/lang'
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
      description: 'Each hand in which it differs is flagged, and it counts only if
        a ruling adopts it.


        Roles: director, referee.'
      tags:
      - imports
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
      operationId: imports_attach
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/room:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the addresses at which other devices may reach the service
      tags:
      - room
      operationId: room_addresses
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
  /api/v1/qr-codes:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCodesBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrLinksBody'
            example:
              links:
              - http://192.168.1.8:8000/
      summary: Draw links as QR codes, each as rows of 1 for dark and 0 for light,
        with no border
      description: 'The links travel in the body, so that a token in one reaches no
        log.


        Roles: director, referee.'
      tags:
      - room
      operationId: room_qr_codes
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/screen:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OverviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the overview as the whole room may see it, even when the director
        asks
      description: 'Only the latest opened round and the next have their tables.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - room
      operationId: room_screen
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/members/{member_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberRecordBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a member's totals, ratings, figures beside the club's, opponents
        and tournaments
      tags:
      - member_records
      operationId: member_records_member_record
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee, player.'
    parameters:
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChangeBody'
            example:
              name: 乙
      summary: Rename a member, or change their number, team or spellings
      description: 'Unless `spellings` is given too, the former name becomes one.


        Roles: director.'
      tags:
      - members
      operationId: members_amend
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
    delete:
      responses:
        '204':
          description: No Content
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Remove a member who has no entry, result or merge
      tags:
      - members
      operationId: members_remove
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/members/{member_id}/results:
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
        name: offset
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberResultsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List a member's results, newest first
      tags:
      - member_records
      operationId: member_records_member_results
      security:
      - token: []
      description: 'Roles: director, referee, player.'
    parameters:
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/members/{member_id}/tables:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextTablesBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See where a member is playing, or is to play next
      tags:
      - member_records
      operationId: member_records_member_tables
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee, player.'
    parameters:
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/members:
    get:
      parameters:
      - in: query
        name: q
        description: Part of a name, a spelling, their pinyin or a team; a number.
        schema:
          type: string
          default: ''
          maxLength: 100
        required: false
      - in: query
        name: limit
        schema:
          type: integer
          default: 2000
          minimum: 1
          maximum: 2000
        required: false
      - in: query
        name: offset
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DirectoryBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List or search the members
      description: 'Those who were merged are listed under the member that they were
        merged into.


        Roles: director, referee.'
      tags:
      - members
      operationId: members_search
      security:
      - token: []
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMemberBody'
            example:
              name: 甲
              number: '61'
      summary: Add a member
      description: 'A name that a member has gets 409, until `new` says that this
        is a namesake.


        Roles: director.'
      tags:
      - members
      operationId: members_add
      security:
      - token: []
  /api/v1/members/list/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RosterPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See whom a sheet or a pasted list would add
      tags:
      - members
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
      operationId: members_preview_list
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/members/list:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListAddedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Add the members of a sheet or a pasted list
      description: 'Sent again, it adds only those it has gained.


        Roles: director.'
      tags:
      - members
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
      operationId: members_add_list
      security:
      - token: []
  /api/v1/members/doubles:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoublesBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List up to 50 pairs of members who may be one person
      tags:
      - members
      operationId: members_doubles
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/players/{player_id}/merges:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergeBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherMemberBody'
            example:
              player: 81d04e6b27c9f5a3
      summary: Merge `player`, who turns out to be the same person, into this member
      description: 'Records, seasons and ratings then count them as one. Two who sat
        at one table get 409.


        Roles: director.'
      tags:
      - members
      operationId: members_merge
      security:
      - token: []
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/players/{player_id}/merges/{other_id}:
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TwoMembersBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Part two members who were merged
      tags:
      - members
      operationId: members_part
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: other_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/players/{player_id}/namesakes:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TwoMembersBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherMemberBody'
            example:
              player: 81d04e6b27c9f5a3
      summary: Say that `player` is somebody else, so that the two are no longer suggested
        as doubles
      tags:
      - members
      operationId: members_distinguish
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/members/links:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberLinksBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberLinksRequestBody'
            example:
              players:
              - 3f9a1c07be52d846
      summary: Make members' lasting links
      description: 'Each is shown this once. It opens the member''s page, their seat
        at every table, and the

        finished matches of the events that they have played in.


        Roles: director.'
      tags:
      - members
      operationId: members_make_links
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
  /api/v1/members/{member_id}/links:
    delete:
      responses:
        '204':
          description: No Content
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Revoke all of a member's lasting links
      tags:
      - members
      operationId: members_revoke_links
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/nights:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightSetupBody'
            example:
              tables: 5
      summary: Start a club night
      description: 'What is not given is as on the latest night. Without a `name`,
        the answer is 409 while that

        day has a night open.


        Roles: director.'
      tags:
      - nights
      operationId: nights_create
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the club nights in your scope and the published ones, latest first
      tags:
      - nights
      operationId: nights_list_nights
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
  /api/v1/nights/{tournament_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightViewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get who is there, every game, who is waiting, and the tables that could
        start now
      tags:
      - nights
      operationId: nights_show
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightSetupBody'
            example:
              tables_of_three: false
      summary: Change a night's setup. Tables that have started keep their rules
      tags:
      - nights
      operationId: nights_configure
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/nights/{tournament_id}/members:
    get:
      parameters:
      - in: query
        name: q
        description: Only those whose name holds this, or sounds like it.
        schema:
          type: string
          default: ''
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InviteesBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the members to tick, regulars first
      tags:
      - nights
      operationId: nights_members
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/nights/{tournament_id}/attendance:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttendanceBody'
            example:
              arrived:
              - 3f9a1c07be52d846
              - 81d04e6b27c9f5a3
              - c65b92f0d13a7e48
              - 0e47a8d35f6c19b2
      summary: Say who has come and who has left. Either may happen any number of
        times
      tags:
      - nights
      operationId: nights_attend
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/nights/{tournament_id}/tables:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightTablesBody'
            example: {}
      summary: Start tables for the players who are free
      description: 'A game''s links come from `POST /tournaments/{id}/rounds/1/cards`,
        with its number as `table`.


        Roles: director.'
      tags:
      - nights
      operationId: nights_start
      security:
      - token: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/nights/{tournament_id}/tables/{match_id}:
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Take back a table that has no play yet. Its players get their places
        in the queue back
      tags:
      - nights
      operationId: nights_take_back
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/nights/{tournament_id}/close:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NightClosingBody'
            example: {}
      summary: Close the night, which publishes an edition of its results
      tags:
      - nights
      operationId: nights_close
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/nights/{tournament_id}/reopen:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Open a closed night again
      tags:
      - nights
      operationId: nights_reopen
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/ledgers:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
        required: false
      - in: query
        name: name
        description: The file's name, for a raw body.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/lang'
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
      summary: Import a ledger, with a row for each day or match
      description: 'Follow it as a submission, whose id is then the import''s. A name
        that no member has makes a

        new member. A result that is here already is not added again.


        Roles: director, referee.'
      tags:
      - old_results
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
      operationId: old_results_import_ledger
      security:
      - token: []
  /api/v1/ledgers/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
        required: false
      - in: query
        name: name
        description: The file's name, for a raw body.
        schema:
          type: string
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OldResultsPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See what importing a ledger would do, storing nothing
      tags:
      - old_results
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
      operationId: old_results_preview_ledger
      security:
      - token: []
      description: 'Roles: director, referee.'
  /api/v1/old-tournaments:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
      - $ref: '#/components/parameters/lang'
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
      summary: Import a finished tournament, seated as its score sheets say
      description: 'Follow it as a submission. The answers `title` and `date` give
        its name and its day of play.


        Roles: director.'
      tags:
      - old_results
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
      operationId: old_results_import_tournament
      security:
      - token: []
  /api/v1/old-tournaments/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OldResultsPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See what importing a finished tournament would do, storing nothing
      tags:
      - old_results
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
      operationId: old_results_preview_tournament
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/imports:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the imports of old results, newest first
      tags:
      - old_results
      operationId: old_results_list_imports
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
  /api/v1/imports/{import_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See what an import did
      tags:
      - old_results
      operationId: old_results_show
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: import_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Take an import back
      description: 'Its results stop counting, unless another import has them too.
        Its file may be sent again.


        Roles: director.'
      tags:
      - old_results
      operationId: old_results_withdraw
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
  /api/v1/ledger-rows:
    get:
      parameters:
      - in: query
        name: from
        description: Played on or after.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: to
        description: Played on or before.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: overlapping
        description: Only the doubtful and the set aside.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedRowsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the imported ledgers' rows with their dates, earliest first
      tags:
      - old_results
      operationId: old_results_list_rows
      security:
      - token: []
      description: 'Roles: director, referee.'
  /api/v1/ledger-rows/{row}:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedRowBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountingBody'
      summary: Say whether a ledger's row counts beside its day's matches, or they
        alone count
      tags:
      - old_results
      operationId: old_results_settle_row
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: row
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/origins:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OriginsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the allowed origins
      tags:
      - origins
      operationId: origins_list_origins
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OriginsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OriginsBody'
            example:
              origins:
              - https://club.example.org
      summary: Replace the allowed origins
      tags:
      - origins
      operationId: origins_set_origins
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/matches/{match_id}/pad:
    get:
      parameters:
      - in: query
        name: known_hash
        description: The `hash` of the pad last read.
        schema:
          type: string
        required: false
      - in: query
        name: since
        description: List every entry after this version, however many.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PadBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the sheet so far, who deals next, and the wins that the match's
        rules allow
      tags:
      - pad
      operationId: pad_show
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
  /api/v1/matches/{match_id}/entries:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
              $ref: '#/components/schemas/PadEntryBody'
            example:
              expected_version: 2
              event:
                type: result
                winner: 2
                baotou: true
      summary: Record one event, with the start of its hand and an unseen draw filled
        in
      description: 'The answer is 409 if play was added or corrected since `expected_version`.
        An `incident` is

        never stale, and makes no other entry so.


        Roles: director, referee, recorder.'
      tags:
      - pad
      operationId: pad_enter
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/entries/preview:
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
              $ref: '#/components/schemas/PadEntryBody'
            example:
              expected_version: 2
              event:
                type: result
                winner: 2
                baotou: true
      summary: See what an entry would do, without storing it
      tags:
      - pad
      operationId: pad_preview
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/matches/{match_id}/paper:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
              $ref: '#/components/schemas/PaperBody'
            example:
              after: 0
              rows:
              - dealer: 东
                pattern: 爆头
                scores:
                - -4
                - 8
                - -2
                - -2
      summary: Record a sheet's totals, its hands, or both
      description: 'Cells are read as in an uploaded sheet, and seats count from 1.
        Totals may come before or

        after the hands. The answer is 409 if the record has totals already, or if
        there are `rows` and

        it has moved on from `after`.


        Roles: director, referee.'
      tags:
      - paper
      operationId: paper_enter
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/paper/preview:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperReadingBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaperBody'
            example:
              after: 0
              rows:
              - dealer: 东
                pattern: 爆头
                scores:
                - -4
                - 8
                - -2
                - -2
      summary: See how the rows are read and scored, and which cells cannot be, without
        storing them
      tags:
      - paper
      operationId: paper_preview
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/tournaments/{tournament_id}/rounds/{number}/sheets:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundSheetsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get each table's columns and totals, with the setup that the round
        was opened with
      tags:
      - paper
      operationId: paper_sheets
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/matches/{match_id}/photos:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - in: query
        name: hand
        schema:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 1000000
        required: false
      - in: query
        name: ruling
        schema:
          type:
          - integer
          - 'null'
          default: null
          minimum: 1
          maximum: 1000000
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoAppendedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Attach a photo to a hand, to the ruling at a step, or with neither
        to the paper sheet
      description: 'It is a JPEG, PNG or WebP file, and is kept without its location
        or other metadata.


        Roles: recorder, director, referee.'
      tags:
      - photos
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
      operationId: photos_attach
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhotoListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the photos that the caller may see
      tags:
      - photos
      operationId: photos_listing
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee, recorder, player.'
  /api/v1/matches/{match_id}/photos/{sha256}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            image/*:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a photo
      tags:
      - photos
      operationId: photos_show
      parameters:
      - $ref: '#/components/parameters/lang'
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
      name: sha256
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/video:
    put:
      responses:
        '200':
          description: OK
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
              $ref: '#/components/schemas/RecordingBody'
            example:
              url: https://example.org/table-1.mp4
      summary: Say where the match's video is, so that each step links to its moment
      description: 'The address joins the record, and whoever may read the match can
        read it.


        Roles: director, referee.'
      tags:
      - photos
      operationId: photos_set_video
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/review:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayReviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get each player's five costliest decisions, and where their result
        came from
      description: 'A worker reviews each finished hand once. While `status` is `working`,
        ask again in a second.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - play_reviews
      operationId: play_reviews_match_review
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/matches/{match_id}/hands/{hand}/review:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPlayReviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the value of every choice in a finished hand
      description: 'Nobody gets it for a hand in play, a referee included.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - play_reviews
      operationId: play_reviews_hand_review
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/members/{member_id}/trend:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayTrendBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get what a member's play has cost, match by match
      description: 'Practice games and events that hide their standings are left out.


        Roles: director, referee, player.'
      tags:
      - play_reviews
      operationId: play_reviews_member_trend
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
    parameters:
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/players:
    get:
      parameters:
      - in: query
        name: name
        description: Any part of a name.
        schema:
          type: string
          default: ''
          maxLength: 100
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownPlayersBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Find up to 200 known players by name
      tags:
      - players
      operationId: players_find
      security:
      - token: []
      description: 'Roles: director, referee.'
  /api/v1/players/{player_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecordBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a player's record over the tournaments whose standings you may
        see
      tags:
      - players
      operationId: players_record
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/players/{player_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a player's next table, their schedule and their row of the standings
      tags:
      - players
      operationId: players_page
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChangeBody'
            example:
              team: 钱塘
      summary: Correct a player's entry
      tags:
      - tournaments
      operationId: tournaments_amend
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Remove an entry that has had no seat, bye or penalty
      tags:
      - tournaments
      operationId: tournaments_remove
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/members/{member_id}/practice:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StartedPracticeBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPracticeBody'
            example:
              hands: 4
      summary: Start a game against three experts
      description: 'The member plays it with their own link. They may start 20 in
        24 hours.


        Roles: director, referee, player.'
      tags:
      - practice
      operationId: practice_start
      security:
      - token: []
    parameters:
    - in: path
      name: member_id
      required: true
      schema:
        type: string
        minLength: 1
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PracticeGamesBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List a member's latest practice games
      tags:
      - practice
      operationId: practice_listing
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee, player.'
  /api/v1/matches/{match_id}/receipt:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReceiptBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a receipt for all that your export would hold now
      description: 'Keep it: `caishen verify --receipt` then exposes any later change
        to that part of the record.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - receipts
      operationId: receipts_receipt
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/matches/{match_id}/events:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
      - $ref: '#/components/parameters/lang'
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
      description: 'Roles: director, referee, recorder, player, spectator, public.'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
  /api/v1/matches/{match_id}/disputes:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
      - refereeing
      operationId: refereeing_open_dispute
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
      - refereeing
      operationId: refereeing_dispute
      parameters:
      - $ref: '#/components/parameters/lang'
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
            application/octet-stream:
              schema:
                type: string
                format: binary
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
      - refereeing
      operationId: refereeing_photo
      parameters:
      - $ref: '#/components/parameters/lang'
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
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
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
      description: 'The answer''s `step` names the ruling from then on. It is 409
        `already_settled`, with the first

        `ruling`, if the finding, dispute or incident has been ruled on.


        Roles: director, referee.'
      tags:
      - refereeing
      operationId: refereeing_rule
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
                $ref: '#/components/schemas/RulingEffectBody'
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
      - refereeing
      operationId: refereeing_preview
      parameters:
      - $ref: '#/components/parameters/lang'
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
                $ref: '#/components/schemas/MatchSummaryBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a match's players and standing
      tags:
      - replay
      operationId: replay_show
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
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
      - $ref: '#/components/parameters/lang'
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


        Roles: director, referee, recorder, player, spectator, public.'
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
      - $ref: '#/components/parameters/lang'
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
      description: 'Roles: director, referee, recorder, player, spectator, public.'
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
      - $ref: '#/components/parameters/lang'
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
      description: 'Hand 0 is the steps before the first hand.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - replay
      operationId: replay_hand_steps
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
  /api/v1/matches/{match_id}/steps:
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewStepsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the table after each move since a version, or wait for the next
      tags:
      - replay
      operationId: replay_new_steps
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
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
      - $ref: '#/components/parameters/lang'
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
      description: 'Roles: director, referee, recorder, player, spectator, public.'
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


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - replay
      operationId: replay_export
      parameters:
      - $ref: '#/components/parameters/lang'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/seasons:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeasonBody'
            example:
              name: 2026 赛季
              from: '2026-01-01'
              to: '2026-12-31'
              min_matches: 10
      summary: Start a season, which ranks everything that is played from one day
        to another
      tags:
      - seasons
      operationId: seasons_create
      security:
      - token: []
      description: 'Roles: director.'
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the seasons that you may read, the latest first
      tags:
      - seasons
      operationId: seasons_list_seasons
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
  /api/v1/seasons/{season_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonOverviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a season's terms, and the events in its range with their weights
      tags:
      - seasons
      operationId: seasons_show
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TermsChangeBody'
            example:
              best: 20
      summary: Change a season's terms, or publish it
      tags:
      - seasons
      operationId: seasons_configure
      security:
      - token: []
      description: 'Roles: director.'
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Remove a season. What was played in it stays
      tags:
      - seasons
      operationId: seasons_remove
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/seasons/{season_id}/weights/{event_id}:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WeightBody'
            example:
              weight: 2
      summary: 'Set the weight of one event, or of a kind: `tournament`, `night`,
        `ledger` or `casual`'
      tags:
      - seasons
      operationId: seasons_weigh
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: event_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/seasons/{season_id}/standings:
    get:
      parameters:
      - in: query
        name: public
        description: Leaves out hidden standings for an official too, for a screen.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonStandingsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the table of players and teams
      description: 'A match in play counts as it stands, and its players'' rows are
        provisional.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - seasons
      operationId: seasons_standings
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/seasons/{season_id}/players/{player_id}:
    get:
      parameters:
      - in: query
        name: public
        description: Leaves out hidden standings for an official too, for a screen.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonLinesBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the results behind a player's row, and which of them count
      tags:
      - seasons
      operationId: seasons_player
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/seasons/{season_id}/export:
    get:
      parameters:
      - in: query
        name: public
        description: Leaves out hidden standings for an official too, for a screen.
        schema:
          type: boolean
          default: false
        required: false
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
        name: sheet
        description: A workbook has them all by default; CSV has the standings.
        schema:
          type: string
          enum:
          - standings
          - teams
          - events
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download the tables and the list of events, for Excel
      tags:
      - seasons
      operationId: seasons_export
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/seasons/{season_id}/editions:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonEditionListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the editions of the table, oldest first
      tags:
      - seasons
      operationId: seasons_list_editions
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Publish a signed edition of the table, unless the latest still holds
      tags:
      - seasons
      operationId: seasons_publish
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/seasons/{season_id}/editions/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonEditionViewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a signed edition
      tags:
      - seasons
      operationId: seasons_edition
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/seasons/{season_id}/archive:
    get:
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download one signed file, from which `caishen verify` recomputes every
        edition
      tags:
      - seasons
      operationId: seasons_archive
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/seasons/{season_id}/finals:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeededFinalBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinalBody'
            example:
              name: 年度总决赛
              size: 8
      summary: Start a tournament for the season's best players, with its first round
        seated by rank
      description: '409 while the table is provisional, unless `provisional` is given,
        and for a tie at the cut.


        Roles: director.'
      tags:
      - seasons
      operationId: seasons_seed
      security:
      - token: []
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/submissions:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
      - $ref: '#/components/parameters/lang'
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
      - $ref: '#/components/parameters/lang'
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
  /api/v1/submissions/preview:
    post:
      parameters:
      - in: query
        name: answers
        description: A JSON object of answers to the file's preview, by id.
        schema:
          type: string
          examples:
          - '{"row:3": "skip"}'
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordsPreviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See what a file of up to 8 MB would be read as, storing nothing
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
      operationId: submissions_preview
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
      parameters:
      - $ref: '#/components/parameters/lang'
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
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


        Roles: director, referee, recorder, player, spectator.'
      tags:
      - template
      operationId: template_template
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/standings:
    get:
      parameters:
      - in: query
        name: round
        description: Count only the rounds up to this one.
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        required: false
      - in: query
        name: at
        description: As they stood then; UTC unless it says.
        schema:
          type: string
          format: date-time
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the standings of players and teams, with the reconciliation
      description: 'A match in play counts as it stands, and its players'' rows are
        provisional.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - standings
      operationId: standings_standings
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/editions:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EditionListBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the editions of the standings, oldest first
      tags:
      - standings
      operationId: standings_editions
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Publish an edition now, if late records have outdated the latest
      tags:
      - standings
      operationId: standings_publish
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/tournaments/{tournament_id}/editions/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EditionViewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get a signed edition, with each match's version and hash, and what
        it changed
      tags:
      - standings
      operationId: standings_edition
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/penalties:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PenaltyBody'
            example:
              player: 3f9a1c07be52d846
              score: 8
              reason: 迟到
      summary: Give a penalty that belongs to no match
      tags:
      - standings
      operationId: standings_penalise
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/penalty-log:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PenaltyLogBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List every sanction, penalty and forfeit, the revoked ones too
      tags:
      - standings
      operationId: standings_penalty_log
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/forfeits:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForfeitBody'
            example:
              round: 1
              player: 3f9a1c07be52d846
              reason: 缺席
      summary: Have a player forfeit a round, which empties their seat
      tags:
      - standings
      operationId: standings_forfeit
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/revocations:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevocationBody'
            example:
              step: 31
              reason: 记错了人
      summary: Take back a penalty or a forfeit
      tags:
      - standings
      operationId: standings_revoke
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/export:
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
        name: sheet
        description: A workbook has them all by default; CSV has the standings.
        schema:
          type: string
          enum:
          - standings
          - teams
          - seating
          - hands
          - reconciliation
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            text/csv:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download the standings, the seating and every finished hand, for Excel
      tags:
      - standings
      operationId: standings_export
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/archive:
    get:
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download one signed file, from which `caishen verify` recomputes the
        standings
      tags:
      - standings
      operationId: standings_archive
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/archive.zip:
    get:
      responses:
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: 'Download the officials'' archive: the signed file and its photos,
        for `caishen verify`'
      tags:
      - standings
      operationId: standings_archive_with_photos
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/audits:
    post:
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReauditBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Have a worker check every chain and fold every match afresh
      tags:
      - standings
      operationId: standings_reaudit
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/audits/{audit_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReauditBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: See how far an audit is, and what it found
      tags:
      - standings
      operationId: standings_show_audit
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: audit_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/plan:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanBody'
            example:
              seed: '2027'
      summary: 'Seat the unopened rounds: all of a fixed plan, or the next Swiss round
        or cut'
      tags:
      - rounds
      operationId: rounds_plan
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/rounds/{number}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundViewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get one round's seating, clock and tables
      tags:
      - rounds
      operationId: rounds_show
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/seating:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatingBody'
            example:
              tables:
              - - 3f9a1c07be52d846
                - 81d04e6b27c9f5a3
                - c65b92f0d13a7e48
                - 0e47a8d35f6c19b2
      summary: Set an unopened round's seating by hand. Anyone left out is absent,
        and scores nothing
      tags:
      - rounds
      operationId: rounds_reseat
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/open:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealtBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Open the next round, which makes each table's match and its links
      tags:
      - rounds
      operationId: rounds_open_round
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/cancel:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            example:
              reason: 有选手刚到，重新排座
      summary: Take back the opening of a round that has no result yet
      tags:
      - rounds
      operationId: rounds_cancel
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/cards:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedCardsBody'
            example: {}
      summary: Issue fresh links for the tables, to print their cards again
      tags:
      - rounds
      operationId: rounds_cards
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/clock:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockActionBody'
            example:
              action: extend
              minutes: 5
              table: 2
      summary: Start or pause the round's clock, or give extra time
      tags:
      - rounds
      operationId: rounds_clock
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/tables/{table}/substitutes:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SubstitutedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstituteBody'
            example:
              seat: 2
              player: 3f9a1c07be52d846
      summary: Have a substitute take a seat between hands
      tags:
      - rounds
      operationId: rounds_substitute
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
    - in: path
      name: table
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/rounds/{number}/close:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClosingBody'
            example: {}
      summary: Close the round, which publishes an edition of the standings
      tags:
      - rounds
      operationId: rounds_close
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 0
  /api/v1/tournaments/{tournament_id}/casual-games:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DealtBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CasualBody'
            example:
              players:
              - 3f9a1c07be52d846
              - 81d04e6b27c9f5a3
              - c65b92f0d13a7e48
              - 0e47a8d35f6c19b2
      summary: Start a game outside any round. It counts in players' records, and
        not in the standings
      tags:
      - rounds
      operationId: rounds_casual
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentBody'
            example:
              name: 周六赛
              cuts:
              - 4
      summary: Start a tournament
      tags:
      - tournaments
      operationId: tournaments_create
      security:
      - token: []
      description: 'Roles: director.'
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPageBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List the tournaments in your scope and the published ones, newest first
      tags:
      - tournaments
      operationId: tournaments_list_tournaments
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
  /api/v1/tournaments/{tournament_id}:
    get:
      parameters:
      - in: query
        name: brief
        description: Leaves out the roster and the seating, for a page that polls.
        schema:
          type: boolean
          default: false
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OverviewBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Get the setup, the roster, and every round with its clock and its tables'
        status
      tags:
      - tournaments
      operationId: tournaments_show
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    patch:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetupChangeBody'
            example:
              published: true
      summary: Change the setup, publish the tournament, or hide or show its standings
      description: 'Rounds already opened keep their rules and, unless `rescore` is
        given, their ranking points.


        Roles: director.'
      tags:
      - tournaments
      operationId: tournaments_configure
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/events:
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
      - $ref: '#/components/parameters/lang'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentEventsBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: List everything that was decided, by whom and when
      tags:
      - tournaments
      operationId: tournaments_events
      security:
      - token: []
      description: 'Roles: director, referee.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/players:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: A repeat with the same key and body gets the first answer.
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: false
      - $ref: '#/components/parameters/lang'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdmittedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicantsBody'
            example:
              players:
              - name: 甲
                team: 西湖
      summary: Enter players, before the start or late
      description: 'A name that is already entered is that player, unless `new` says
        that it is a namesake.

        A known name under another member number gets 409, until `id` or `new` says
        who it is.


        Roles: director.'
      tags:
      - tournaments
      operationId: tournaments_enter
      security:
      - token: []
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/players/{player_id}/withdrawal:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalBody'
            example:
              reason: 有事先走
      summary: Take a player out of the rounds that are not yet opened
      tags:
      - tournaments
      operationId: tournaments_withdraw
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Bring a withdrawn player back
      tags:
      - tournaments
      operationId: tournaments_reinstate
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
  /api/v1/tournaments/{tournament_id}/links:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerLinksBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WantedLinksBody'
            example: {}
      summary: Issue players' own links, each good for the whole tournament
      tags:
      - tournaments
      operationId: tournaments_player_links
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      description: 'Roles: director.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/site:
    get:
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download one HTML file with the standings and every finished match's
        replay
      description: 'It needs no server, and is the same whoever asks. While the standings
        are hidden, only

        officials get it, and it has the seating alone.


        Roles: director, referee, recorder, player, spectator, public.'
      tags:
      - offline
      operationId: offline_tournament_site
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/tournaments/{tournament_id}/site/progress:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteProgressBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Have the tournament's HTML file made, and see how far that has come
      tags:
      - offline
      operationId: offline_tournament_site_progress
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/site:
    get:
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Download a finished match's replay as one HTML file that needs no server
      tags:
      - offline
      operationId: offline_match_site
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
  /api/v1/matches/{match_id}/site/progress:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteProgressBody'
        4XX:
          $ref: '#/components/responses/Problem'
        5XX:
          $ref: '#/components/responses/Problem'
      summary: Have the match's HTML file made, and see whether it is ready
      tags:
      - offline
      operationId: offline_match_site_progress
      parameters:
      - $ref: '#/components/parameters/lang'
      security:
      - token: []
      - {}
      description: 'Roles: director, referee, recorder, player, spectator, public.'
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: string
        minLength: 1
tags:
- name: access
  description: Tokens, and the key that signs receipts and exports.
- name: backups
  description: The backups that this server keeps, and restoring one.
- name: calculator
  description: Scoring a hand outside any match.
- name: catalog
  description: Finding matches.
- name: desk
  description: What awaits a referee.
- name: desktop
  description: The app's switch for phones, and stopping it.
- name: feed
  description: What happens in a tournament or the whole club, in order.
- name: hands
  description: Every hand as one tidy file.
- name: health
  description: For monitors and load balancers.
- name: hints
  description: Reviewing a finished hand.
- name: imports
  description: 'Rosters, rounds'' files and second records. Send a file as the raw
    body or a form upload: first to its `preview`, and then with the same `answers`
    to be stored.'
- name: room
  description: Addresses that phones can reach, QR codes, and the projector.
- name: member_records
  description: A member's record, for that member and for those who run the club.
    An event that hides its standings is in none of it.
- name: members
  description: The club's members. A member's id is their player id.
- name: nights
  description: Club nights. The routes of tournaments give a night's standings, exports,
    archive and links.
- name: old_results
  description: 'Results from before Caishen. Send a file of up to 8 MB as the raw
    body or a form upload: first to its `preview` if you like, and then with the same
    `answers` to be imported.'
- name: origins
  description: The other sites whose pages may call the API with a token.
- name: pad
  description: Recording at the table, one entry at a time.
- name: paper
  description: Typing in a paper score sheet.
- name: photos
  description: Photos as evidence, and a match's video.
- name: play_reviews
  description: What each decision of a finished hand cost, by a model's estimate.
- name: players
  description: Players, within a tournament and across tournaments.
- name: practice
  description: Games against bots, which count for no season or rating.
- name: receipts
  description: Proof of how a record stands now.
- name: recording
  description: Starting a match, and recording or playing it.
- name: refereeing
  description: Disputes, rulings and second records.
- name: replay
  description: Reports, replays, explanations and exports.
- name: seasons
  description: 'Seasons: their terms, tables, editions, exports and finals.'
- name: submissions
  description: Files that a worker verifies and turns into matches.
- name: template
  description: A score sheet to print or fill in.
- name: standings
  description: Standings, penalties, editions, exports and audits.
- name: rounds
  description: Seating, opening, timing, recording and closing rounds.
- name: tournaments
  description: 'Tournaments: their setup and their roster.'
- name: offline
  description: Files that need no server.
openapi: 3.1.0
components:
  schemas:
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
          - spectator
        author:
          type: string
        label:
          type: string
        scope:
          $ref: '#/components/schemas/Scope'
        player_ids:
          type: array
          items:
            type: string
      required:
      - author
      - label
      - player_ids
      - role
      - scope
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
          - spectator
        label:
          type: string
          maxLength: 100
          description: Whose token this is. `""` by default.
        match_id:
          type:
          - string
          - 'null'
          maxLength: 100
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
        tournament_id:
          type:
          - string
          - 'null'
          maxLength: 100
        player_id:
          type:
          - string
          - 'null'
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
          - spectator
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
        suspended:
          type: boolean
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
      - suspended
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
    TokenReviewBody:
      type: object
      properties:
        keep:
          type: array
          maxItems: 10000
          description: These work again.
          items:
            type: string
            maxLength: 100
        revoke:
          type: array
          maxItems: 10000
          description: These never do.
          items:
            type: string
            maxLength: 100
      additionalProperties: false
    ReviewedBody:
      type: object
      properties:
        suspended:
          type: integer
          description: How many still wait.
      required:
      - suspended
      additionalProperties: false
    BackupListBody:
      type: object
      properties:
        backups:
          type: array
          items:
            $ref: '#/components/schemas/Backup'
          description: Newest first.
        folder:
          type: string
        automatic:
          type: boolean
        failure:
          type:
          - string
          - 'null'
          description: Why the latest one failed.
        restore_refusal:
          type:
          - string
          - 'null'
          description: Why none can be restored here.
      required:
      - automatic
      - backups
      - failure
      - folder
      - restore_refusal
      additionalProperties: false
    BackupBody:
      type: object
      properties:
        name:
          type: string
        created:
          type: string
        occasion:
          enum:
          - daily
          - manual
          - round
        position:
          type: integer
        size:
          type: integer
      required:
      - created
      - name
      - occasion
      - position
      - size
      additionalProperties: false
    RestoredBody:
      type: object
      properties:
        public_key:
          type: string
        records:
          type: integer
        damaged:
          type: array
          items:
            type: string
      required:
      - damaged
      - public_key
      - records
      additionalProperties: false
    ScoredHandBody:
      type: object
      properties:
        multiplier:
          type: integer
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
        name:
          type: string
        name_zh:
          type: string
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TileGroup'
        capped_from:
          anyOf:
          - type: integer
          - type: 'null'
        waits:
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
        why:
          anyOf:
          - $ref: '#/components/schemas/Diagnosis'
          - type: 'null'
        possible:
          type: boolean
        impossible_because:
          anyOf:
          - type: string
          - type: 'null'
        factors:
          type: array
          items:
            $ref: '#/components/schemas/Factor'
        owed:
          type: array
          items:
            $ref: '#/components/schemas/Owed'
      required:
      - capped_from
      - factors
      - groups
      - impossible_because
      - multiplier
      - name
      - name_zh
      - owed
      - patterns
      - possible
      - waits
      - why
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
            $ref: '#/components/schemas/MatchSummary'
      required:
      - matches
      - next
      additionalProperties: false
    DocketBody:
      type: object
      properties:
        waiting:
          type: array
          items:
            $ref: '#/components/schemas/Waiting'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - next
      - waiting
      additionalProperties: false
    CaseFileBody:
      type: object
      properties:
        report:
          $ref: '#/components/schemas/Report'
        matters:
          type: array
          items:
            $ref: '#/components/schemas/Matter'
        more_matters:
          type: integer
        sum_of_hands:
          type: array
          items:
            type: integer
        scores:
          type: array
          items:
            type: integer
        consequences:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
        second_records:
          type: array
          items:
            $ref: '#/components/schemas/SecondRecord'
        seating:
          type: array
          items:
            type: array
            items:
              type: integer
        names:
          type: array
          items:
            type: array
            items:
              type: string
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/PatternChoice'
        has_liability:
          type: boolean
        usual_hand:
          type: integer
        is_stopped:
          type: boolean
        presets:
          type: array
          items:
            type: string
        receipt:
          $ref: '#/components/schemas/Receipt'
      required:
      - consequences
      - has_liability
      - is_stopped
      - matters
      - more_matters
      - names
      - patterns
      - presets
      - receipt
      - report
      - scores
      - seating
      - second_records
      - sum_of_hands
      - usual_hand
      additionalProperties: false
    SanctionMenuBody:
      type: object
      properties:
        name:
          type: string
        earlier:
          type: array
          items:
            $ref: '#/components/schemas/PastSanction'
        offences:
          type: array
          items:
            $ref: '#/components/schemas/OffenceChoice'
      required:
      - earlier
      - name
      - offences
      additionalProperties: false
    AppStateBody:
      type: object
      properties:
        phones:
          type: boolean
        addresses:
          type: array
          items:
            $ref: '#/components/schemas/RoomAddress'
        port:
          type: integer
        former_port:
          anyOf:
          - type: integer
          - type: 'null'
        data_folder:
          type: string
      required:
      - addresses
      - data_folder
      - former_port
      - phones
      - port
      additionalProperties: false
    PhonesBody:
      type: object
      properties:
        phones:
          type: boolean
          description: Whether other devices may connect.
      required:
      - phones
      additionalProperties: false
    FeedPageBody:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
        cursor:
          type: string
          description: The next request's `after`.
      required:
      - cursor
      - items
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
    RosterPreviewBody:
      type: object
      properties:
        ready:
          type: boolean
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/PreviewMistake'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/PreviewQuestion'
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutCells'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/events.formats.preview.Column'
        meanings:
          type: array
          items:
            $ref: '#/components/schemas/PreviewChoice'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/events.formats.preview.Line'
        players:
          type: array
          items:
            $ref: '#/components/schemas/PreviewPlayer'
      required:
      - columns
      - left_out
      - lines
      - meanings
      - mistakes
      - players
      - questions
      - ready
      additionalProperties: false
    AdmittedBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        step:
          anyOf:
          - type: integer
          - type: 'null'
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        receipt:
          $ref: '#/components/schemas/Receipt'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Admission'
      required:
      - edition
      - id
      - players
      - receipt
      - step
      - version
      additionalProperties: false
    RecordsPreviewBody:
      type: object
      properties:
        ready:
          type: boolean
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/PreviewMistake'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/PreviewQuestion'
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutCells'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/events.formats.preview.Column'
        meanings:
          type: array
          items:
            $ref: '#/components/schemas/PreviewChoice'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/events.formats.preview.Line'
        records:
          type: array
          items:
            $ref: '#/components/schemas/PreviewRecord'
      required:
      - columns
      - left_out
      - lines
      - meanings
      - mistakes
      - questions
      - ready
      - records
      additionalProperties: false
    UploadBody:
      type: object
      properties:
        sha256:
          type: string
        records:
          type: array
          items:
            $ref: '#/components/schemas/Filing'
      required:
      - records
      - sha256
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
    RoomBody:
      type: object
      properties:
        loopback_only:
          type: boolean
        addresses:
          type: array
          items:
            $ref: '#/components/schemas/RoomAddress'
        has_switch:
          type: boolean
      required:
      - addresses
      - has_switch
      - loopback_only
      additionalProperties: false
    QrLinksBody:
      type: object
      properties:
        links:
          type: array
          maxItems: 50
          items:
            type: string
            maxLength: 400
            pattern: ^[!-~]+$
      required:
      - links
      additionalProperties: false
    QrCodesBody:
      type: object
      properties:
        codes:
          type: array
          items:
            type: array
            items:
              type: string
      required:
      - codes
      additionalProperties: false
    OverviewBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        revision:
          type: string
        now:
          type: string
        setup:
          $ref: '#/components/schemas/Setup'
        round:
          type: integer
        finished:
          type: boolean
        standings_hidden:
          type: boolean
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        you:
          anyOf:
          - type: string
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
        casual:
          type: array
          items:
            type: string
        quality:
          anyOf:
          - $ref: '#/components/schemas/Quality'
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SeatingWarning'
      required:
      - casual
      - edition
      - finished
      - id
      - now
      - players
      - quality
      - revision
      - round
      - rounds
      - setup
      - standings_hidden
      - version
      - warnings
      - you
      additionalProperties: false
    MemberRecordBody:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        number:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        totals:
          $ref: '#/components/schemas/Totals'
        own:
          $ref: '#/components/schemas/Figures'
        club:
          $ref: '#/components/schemas/Figures'
        rating:
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
      required:
      - club
      - entries
      - id
      - name
      - number
      - opponents
      - own
      - rating
      - ratings
      - team
      - totals
      additionalProperties: false
    MemberResultsBody:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/MemberResult'
        next:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - next
      - results
      additionalProperties: false
    NextTablesBody:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/NextTable'
        revision:
          type: string
      required:
      - revision
      - tables
      additionalProperties: false
    DirectoryBody:
      type: object
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        total:
          type: integer
      required:
      - members
      - total
      additionalProperties: false
    NewMemberBody:
      type: object
      properties:
        new:
          type: boolean
          description: This is somebody else than the member of that name. `false`
            by default.
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        number:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        spellings:
          type: array
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 80
            pattern: \S
      required:
      - name
      additionalProperties: false
    MemberBody:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        number:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        spellings:
          type: array
          items:
            type: string
        merged:
          type: array
          items:
            $ref: '#/components/schemas/MergedMember'
        matches:
          type: integer
        last_played:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        links:
          type: integer
      required:
      - id
      - last_played
      - links
      - matches
      - merged
      - name
      - number
      - spellings
      - team
      additionalProperties: false
    ListAddedBody:
      type: object
      properties:
        new:
          type: array
          items:
            type: string
        known:
          type: array
          items:
            type: string
        unnumbered:
          type: array
          items:
            type: string
      required:
      - known
      - new
      - unnumbered
      additionalProperties: false
    DoublesBody:
      type: object
      properties:
        doubles:
          type: array
          items:
            $ref: '#/components/schemas/Double'
      required:
      - doubles
      additionalProperties: false
    MemberChangeBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        number:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        spellings:
          type: array
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 80
            pattern: \S
      additionalProperties: false
    OtherMemberBody:
      type: object
      properties:
        player:
          type: string
          maxLength: 100
          description: The other member's id.
      required:
      - player
      additionalProperties: false
    MergeBody:
      type: object
      properties:
        member:
          $ref: '#/components/schemas/Member'
        warnings:
          type: array
          items:
            type: string
      required:
      - member
      - warnings
      additionalProperties: false
    TwoMembersBody:
      type: object
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
      required:
      - members
      additionalProperties: false
    MemberLinksRequestBody:
      type: object
      properties:
        players:
          type: array
          minItems: 1
          maxItems: 2000
          items:
            type: string
            maxLength: 100
        revoke:
          type: boolean
          description: Stops their earlier lasting links. `false` by default.
      required:
      - players
      additionalProperties: false
    MemberLinksBody:
      type: object
      properties:
        links:
          type: array
          items:
            $ref: '#/components/schemas/PlayerLink'
      required:
      - links
      additionalProperties: false
    NightSetupBody:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day of play. Today by default.
        tables:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: How many the room has. Null for no limit.
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
            additionalProperties: true
        base:
          type: integer
          minimum: 1
          maximum: 1000000
        hands:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
        dealing:
          type: string
          enum:
          - service
          - table
        time_limit:
          anyOf:
          - type: number
            minimum: 0.1
            maximum: 86400
          - type: 'null'
        ranking_points:
          type: array
          minItems: 4
          maxItems: 4
          items:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        ranked_by:
          type: array
          minItems: 1
          maxItems: 9
          items:
            type: string
            enum:
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - opponents
            - points
            - score
        team_best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
        tables_of_three:
          type: boolean
        standings:
          type: string
          enum:
          - hidden
          - hidden_until_end
          - shown
        published:
          type: boolean
      additionalProperties: false
    ChangedBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        step:
          anyOf:
          - type: integer
          - type: 'null'
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        receipt:
          $ref: '#/components/schemas/Receipt'
      required:
      - edition
      - id
      - receipt
      - step
      - version
      additionalProperties: false
    NightPageBody:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Null on the last page.
        nights:
          type: array
          items:
            $ref: '#/components/schemas/ListedNight'
      required:
      - next
      - nights
      additionalProperties: false
    NightViewBody:
      type: object
      properties:
        id:
          type: string
        revision:
          type: string
        state:
          enum:
          - closed
          - open
        setup:
          $ref: '#/components/schemas/Setup'
        tables:
          anyOf:
          - type: integer
          - type: 'null'
        people:
          type: array
          items:
            $ref: '#/components/schemas/Attendee'
        waiting:
          type: array
          items:
            type: string
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        proposed:
          type: array
          items:
            $ref: '#/components/schemas/Proposed'
      required:
      - games
      - id
      - people
      - proposed
      - revision
      - setup
      - state
      - tables
      - waiting
      additionalProperties: false
    InviteesBody:
      type: object
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/Invitee'
      required:
      - members
      additionalProperties: false
    NewNewcomerBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        namesake:
          type: boolean
      required:
      - name
      additionalProperties: false
    AttendanceBody:
      type: object
      properties:
        arrived:
          type: array
          maxItems: 500
          description: Members' ids.
          items:
            type: string
            maxLength: 100
        left:
          type: array
          maxItems: 500
          items:
            type: string
            maxLength: 100
        newcomers:
          type: array
          maxItems: 500
          description: Each becomes a member, and has arrived.
          items:
            $ref: '#/components/schemas/NewNewcomerBody'
      additionalProperties: false
    AttendedBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        step:
          anyOf:
          - type: integer
          - type: 'null'
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        receipt:
          $ref: '#/components/schemas/Receipt'
        newcomers:
          type: array
          items:
            type: string
      required:
      - edition
      - id
      - newcomers
      - receipt
      - step
      - version
      additionalProperties: false
    NightTablesBody:
      type: object
      properties:
        tables:
          type: array
          minItems: 1
          maxItems: 166
          description: Each in seat order. The night's `proposed` by default.
          items:
            type: array
            minItems: 3
            maxItems: 4
            items:
              type: string
              maxLength: 100
        numbers:
          type: array
          maxItems: 166
          description: Their numbers in the room. The lowest that are free by default.
          items:
            type: integer
            minimum: 1
            maximum: 200
        replacing:
          type: array
          maxItems: 500
          description: Matches with no play yet, which are taken back first.
          items:
            type: string
            maxLength: 100
      additionalProperties: false
    StartedBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        step:
          anyOf:
          - type: integer
          - type: 'null'
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        receipt:
          $ref: '#/components/schemas/Receipt'
        games:
          type: array
          items:
            $ref: '#/components/schemas/TableStarted'
      required:
      - edition
      - games
      - id
      - receipt
      - step
      - version
      additionalProperties: false
    NightClosingBody:
      type: object
      properties:
        decision:
          type: string
          maxLength: 2000
          description: Needed if a game is unfinished, flagged or disputed.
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
    OldResultsPreviewBody:
      type: object
      properties:
        ready:
          type: boolean
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/PreviewMistake'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/PreviewQuestion'
        left_out:
          type: array
          items:
            $ref: '#/components/schemas/LeftOutCells'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/events.formats.preview.Column'
        meanings:
          type: array
          items:
            $ref: '#/components/schemas/PreviewChoice'
        lines:
          type: array
          items:
            $ref: '#/components/schemas/events.formats.preview.Line'
        title:
          anyOf:
          - type: string
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/NamedPlayer'
        records:
          type: array
          items:
            $ref: '#/components/schemas/OldResult'
        missing:
          type: array
          items:
            $ref: '#/components/schemas/EarlierResult'
        notes:
          type: array
          items:
            type: string
      required:
      - columns
      - left_out
      - lines
      - meanings
      - missing
      - mistakes
      - notes
      - players
      - questions
      - ready
      - records
      - title
      additionalProperties: false
    ImportListBody:
      type: object
      properties:
        imports:
          type: array
          items:
            $ref: '#/components/schemas/Import'
      required:
      - imports
      additionalProperties: false
    ImportBody:
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - ledger
          - old_tournament
        file_name:
          anyOf:
          - type: string
          - type: 'null'
        created:
          anyOf:
          - type: string
          - type: 'null'
        first:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        last:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        outcomes:
          type: object
          additionalProperties:
            type: integer
        unbalanced:
          type: integer
        new_members:
          type: integer
        counted:
          type: integer
        shared:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        withdrawn:
          anyOf:
          - type: string
          - type: 'null'
        replaced_by:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - counted
      - created
      - file_name
      - first
      - id
      - kind
      - last
      - new_members
      - outcomes
      - replaced_by
      - shared
      - tournament
      - unbalanced
      - withdrawn
      additionalProperties: false
    ImportedRowsBody:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ImportedRow'
      required:
      - rows
      additionalProperties: false
    CountingBody:
      type: object
      properties:
        count:
          type: string
          enum:
          - both
          - matches
          description: '`matches` sets the row aside.'
      required:
      - count
      additionalProperties: false
    ImportedRowBody:
      type: object
      properties:
        id:
          type: integer
        import_id:
          type: string
        date:
          type: string
          format: date
        player_ids:
          type: array
          items:
            type: string
        players:
          type: array
          items:
            type: string
        scores:
          type: array
          items:
            type: integer
        recorded:
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        status:
          enum:
          - counted
          - doubtful
          - set_aside
      required:
      - date
      - id
      - import_id
      - player_ids
      - players
      - recorded
      - scores
      - status
      additionalProperties: false
    OriginsBody:
      type: object
      properties:
        origins:
          type: array
          maxItems: 50
          description: Each is a scheme, a host and perhaps a port, or `*` for any
            site.
          items:
            type: string
            maxLength: 300
      required:
      - origins
      additionalProperties: false
    PadBody:
      type: object
      properties:
        report:
          $ref: '#/components/schemas/Report'
        hash:
          type: string
        chain:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        locked:
          type: boolean
        now:
          type: string
        hand:
          type: integer
        hands_due:
          type: integer
        last_hand:
          type: integer
        flags_extra_hands:
          type: boolean
        round_closed:
          type: boolean
        names:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            anyOf:
            - enum:
              - serious
              - warning
            - type: 'null'
        dead:
          type: array
          items:
            anyOf:
            - enum:
              - hand
              - match
            - type: 'null'
        seating:
          type: array
          items:
            type: array
            items:
              type: integer
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
        streak:
          anyOf:
          - type: integer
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
        flips:
          type: boolean
        has_liability:
          type: boolean
        links:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
        patterns:
          type: array
          items:
            $ref: '#/components/schemas/PatternChoice'
        runs:
          type: object
          propertyNames:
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
          additionalProperties:
            type: array
            items:
              type: array
              minItems: 2
              maxItems: 2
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
        turn:
          anyOf:
          - type: integer
          - type: 'null'
        claimable:
          anyOf:
          - $ref: '#/components/schemas/Discard'
          - type: 'null'
        table:
          anyOf:
          - $ref: '#/components/schemas/State'
          - type: 'null'
        entries:
          type: array
          items:
            $ref: '#/components/schemas/PastEntry'
      required:
      - chain
      - claimable
      - dead
      - dealer
      - entries
      - flags_extra_hands
      - flips
      - hand
      - hands_due
      - has_liability
      - hash
      - last_hand
      - links
      - locked
      - names
      - now
      - patterns
      - report
      - round_closed
      - runs
      - seating
      - streak
      - table
      - turn
      - warnings
      - wildcard
      additionalProperties: false
    PadEntryBody:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 1
          maximum: 1000000
        expected_hash:
          type: string
          maxLength: 64
          pattern: ^[0-9a-fA-F]{64}$
          description: 'A pad''s `hash`: 409 if a restore has since lost it.'
        event:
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
        paid:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          description: What the table really paid, by seat.
      required:
      - event
      - expected_version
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
    NewTypedRowBody:
      type: object
      properties:
        dealer:
          type: string
          maxLength: 100
        winner:
          type: string
          maxLength: 100
        pattern:
          type: string
          maxLength: 100
        liability:
          type: string
          maxLength: 100
        incident:
          type: string
          maxLength: 100
        scores:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            items:
              type: integer
              minimum: -1000000000000
              maximum: 1000000000000
          - type: 'null'
      additionalProperties: false
    PaperBody:
      type: object
      properties:
        after:
          type: integer
          minimum: 0
          maximum: 1000000
          description: How many finished hands the record has already. `0` by default.
        rows:
          type: array
          maxItems: 200
          items:
            $ref: '#/components/schemas/NewTypedRowBody'
        totals:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          description: By player. They end the match, and count.
        ends:
          type: boolean
          description: Ends the match although no totals are given.
        by_player:
          type: boolean
          description: The rows' scores are by player, as the totals are.
      additionalProperties: false
    PaperReadingBody:
      type: object
      properties:
        report:
          $ref: '#/components/schemas/Report'
        names:
          type: array
          items:
            type: string
        names_by_hand:
          type: array
          items:
            type: array
            items:
              type: string
        seating_by_hand:
          type: array
          items:
            type: array
            items:
              type: integer
        finished_hands:
          type: integer
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/CellMistake'
        written_totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        takes_hands:
          type: boolean
        columns:
          type: array
          items:
            $ref: '#/components/schemas/replays.views.sheet_columns.Column'
        totals:
          $ref: '#/components/schemas/SheetTotals'
      required:
      - columns
      - finished_hands
      - mistakes
      - names
      - names_by_hand
      - report
      - seating_by_hand
      - takes_hands
      - totals
      - written_totals
      additionalProperties: false
    RoundSheetsBody:
      type: object
      properties:
        setup:
          $ref: '#/components/schemas/Setup'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableSheet'
      required:
      - setup
      - tables
      additionalProperties: false
    PhotoAppendedBody:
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
        sha256:
          type: string
      required:
      - findings
      - official_totals
      - provisional
      - receipt
      - sha256
      - step
      - version
      additionalProperties: false
    PhotoListBody:
      type: object
      properties:
        photos:
          type: array
          items:
            $ref: '#/components/schemas/AttachedPhoto'
      required:
      - photos
      additionalProperties: false
    RecordingBody:
      type: object
      properties:
        url:
          type:
          - string
          - 'null'
          maxLength: 1000
          pattern: ^https?://[A-Za-z0-9.:_-]+([/?#]\S*)?$
        offset:
          type: number
          minimum: -10000000
          maximum: 10000000
      required:
      - url
      additionalProperties: false
    PlayReviewBody:
      type: object
      properties:
        status:
          enum:
          - done
          - failed
          - no_finished_hand
          - no_tiles
          - working
        reviewed:
          type: integer
        wanted:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedPlayer'
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandSplits'
      required:
      - hands
      - players
      - reviewed
      - status
      - wanted
      additionalProperties: false
    HandPlayReviewBody:
      type: object
      properties:
        status:
          enum:
          - done
          - failed
          - no_finished_hand
          - no_tiles
          - working
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDecision'
      required:
      - decisions
      - status
      additionalProperties: false
    PlayTrendBody:
      type: object
      properties:
        reviewed:
          type: integer
        total:
          $ref: '#/components/schemas/ReviewSums'
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedMatch'
      required:
      - matches
      - reviewed
      - total
      additionalProperties: false
    KnownPlayersBody:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/KnownPlayer'
      required:
      - players
      additionalProperties: false
    PlayerRecordBody:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/Appearance'
        places:
          type: array
          items:
            type: integer
        hands:
          $ref: '#/components/schemas/HandRecord'
      required:
      - hands
      - id
      - name
      - places
      - tournaments
      additionalProperties: false
    PlayerPageBody:
      type: object
      properties:
        tournament:
          type: string
        player:
          $ref: '#/components/schemas/Entrant'
        next:
          anyOf:
          - $ref: '#/components/schemas/Appointment'
          - type: 'null'
        schedule:
          type: array
          items:
            $ref: '#/components/schemas/Appointment'
        standing:
          anyOf:
          - $ref: '#/components/schemas/Standing'
          - type: 'null'
        overview:
          $ref: '#/components/schemas/Overview'
      required:
      - next
      - overview
      - player
      - schedule
      - standing
      - tournament
      additionalProperties: false
    NewPracticeBody:
      type: object
      properties:
        hands:
          type: integer
          minimum: 1
          maximum: 16
          description: '`4` by default.'
        rules:
          type: string
          maxLength: 100
          description: A preset. `"club"` by default.
      additionalProperties: false
    StartedPracticeBody:
      type: object
      properties:
        id:
          type: string
      required:
      - id
      additionalProperties: false
    PracticeGamesBody:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/PracticeGame'
        left_today:
          type: integer
      required:
      - games
      - left_today
      additionalProperties: false
    ReceiptBody:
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
      - hash
      - match
      - signature
      - version
      additionalProperties: false
    NewMatchBody:
      type: object
      properties:
        players:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: string
            maxLength: 100
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
            additionalProperties: true
          description: A preset, or an object of `preset` and overrides.
        base:
          type: integer
          minimum: 1
          maximum: 1000000
        title:
          type: string
          maxLength: 100
        date:
          type: string
          format: date
          description: The day of play. Today by default.
        dealing:
          type: string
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
        counted:
          type: boolean
          description: Whether it counts towards members' seasons, records and ratings.
            `false` by default.
        members:
          type: array
          minItems: 4
          maxItems: 4
          items:
            anyOf:
            - type: string
              maxLength: 100
            - type: 'null'
          description: 'Makes it `counted`. For each player: a member''s id, `new`,
            or null to go by the name.'
        bots:
          type: array
          minItems: 4
          maxItems: 4
          items:
            anyOf:
            - enum:
              - efficient
              - expert
            - type: 'null'
          description: 'Makes it a practice game, where the service deals. For each
            seat: a bot, or null.'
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
            anyOf:
            - type: string
            - type: 'null'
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
        expected_version:
          type: integer
          minimum: 0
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
      - expected_version
      additionalProperties: false
    TrialBody:
      type: object
      properties:
        expected_version:
          type: integer
          minimum: 0
          description: 409 where the append would be.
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
            - $ref: '#/components/schemas/Late'
            - $ref: '#/components/schemas/Confirm'
            - $ref: '#/components/schemas/Evidence'
            - $ref: '#/components/schemas/Substitution'
            - $ref: '#/components/schemas/Photo'
            - $ref: '#/components/schemas/Recording'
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
                late: '#/components/schemas/Late'
                confirm: '#/components/schemas/Confirm'
                evidence: '#/components/schemas/Evidence'
                substitution: '#/components/schemas/Substitution'
                photo: '#/components/schemas/Photo'
                recording: '#/components/schemas/Recording'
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
          minItems: 1
          maxItems: 10000
          items:
            type: integer
            minimum: 1
            maximum: 1000000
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
    NewSanctionBody:
      type: object
      properties:
        warning:
          type:
          - string
          - 'null'
          enum:
          - serious
          - warning
          - null
        points:
          type: integer
          minimum: 0
          maximum: 1000000000000
        dead:
          type:
          - string
          - 'null'
          enum:
          - hand
          - match
          - null
        void_hand:
          type: boolean
        excluded_from:
          type:
          - string
          - 'null'
          enum:
          - match
          - tournament
          - null
      additionalProperties: false
    NewEditBody:
      type: object
      properties:
        op:
          type: string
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
      required:
      - op
      - step
      additionalProperties: false
    RulingBody:
      type: object
      properties:
        kind:
          type: string
          enum:
          - adopt_computed
          - adopt_evidence
          - adopt_stated
          - adopt_table
          - adopt_totals
          - amend
          - dead_hand
          - empty_seat
          - end_match
          - let_stand
          - penalty
          - revoke
          - sanction
          - swap_seats
          - void_hand
          - void_match
          - warning
          description: What the referee decides.
        reason:
          type: string
          maxLength: 2000
          description: Shown to the players.
        hand:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The hand ruled on; for `swap_seats`, the first one affected.
        seat:
          type: integer
          minimum: 0
          maximum: 3
          description: For `sanction`, `warning`, `penalty` and `dead_hand`.
        seats:
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: integer
            minimum: 0
            maximum: 3
          description: For `swap_seats`.
        points:
          type: integer
          minimum: 1
          maximum: 1000000000000
          description: 'For `penalty`: how many the player loses.'
        offence:
          type: string
          enum:
          - call_withdrawn
          - cheating
          - defying_referee
          - false_win
          - late
          - late_over_10
          - late_over_15
          - not_called_aloud
          - others_tiles_exposed
          - out_of_order
          - own_tiles_knocked_over
          - own_tiles_shown
          - passing_information
          - unsporting_conduct
          - wall_wrecked
          - win_withdrawn
          - wrong_draw
          - wrong_draw_kept
          - wrong_draw_mattered
          - wrong_meld
          - wrong_meld_played_on
          - wrong_tile_count
          - wrong_tile_count_on_purpose
          description: For `sanction`.
        sanction:
          description: Its parts, within the clause. By default, as proposed.
          $ref: '#/components/schemas/NewSanctionBody'
        serious:
          type: boolean
          description: For `warning`.
        through:
          type: string
          enum:
          - match
          description: 'For `dead_hand`: the later hands too.'
        payments:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          description: For `adopt_stated`, by seat.
        totals:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
          description: For `adopt_totals`, by player and before penalties.
        edits:
          type: array
          maxItems: 100
          description: For `amend`. `insert` puts its events after the step.
          items:
            $ref: '#/components/schemas/NewEditBody'
        finding:
          type: string
          maxLength: 100
          description: The id of a finding that this settles.
        dispute:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The step of a dispute that this closes.
        incident:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The step of an incident that this closes.
        evidence:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The step of a second record to adopt or set aside.
        ruling:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 'For `revoke`: the step of the ruling.'
        keep:
          type: array
          maxItems: 50000
          description: Which `later_hands` keep their figures.
          items:
            type: integer
            minimum: 1
            maximum: 1000000
        reprice:
          type: array
          maxItems: 50000
          description: Which `later_hands` are priced anew.
          items:
            type: integer
            minimum: 1
            maximum: 1000000
        expected_version:
          type: integer
          minimum: 1
          maximum: 1000000
          description: 409 unless the match is still at it.
      required:
      - kind
      - reason
      additionalProperties: false
    RulingEffectBody:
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
        changes:
          type: array
          items:
            type: string
        later_hands:
          type: array
          items:
            $ref: '#/components/schemas/LaterChoice'
        repeats:
          type: array
          items:
            $ref: '#/components/schemas/Repeated'
      required:
      - changes
      - cleared
      - hands
      - later_hands
      - official_totals
      - official_totals_before
      - provisional
      - raised
      - repeats
      - totals
      additionalProperties: false
    MatchSummaryBody:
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
        scores:
          type: array
          items:
            type: integer
        finished_hands:
          type: integer
        voided:
          type: boolean
        confirmed:
          type: boolean
        open_disputes:
          type: integer
        last_ruling:
          type: integer
        seats:
          type: array
          items:
            type: integer
        substitute_ids:
          type: array
          items:
            type: string
        empty_seats:
          type: array
          items:
            type: integer
        lost_seats:
          type: array
          items:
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
        date:
          type: string
          format: date
        imported:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
      required:
      - confirmed
      - created
      - date
      - dealing
      - empty_seats
      - ended
      - finished_hands
      - hands
      - id
      - imported
      - last_ruling
      - lost_seats
      - official_totals
      - open_disputes
      - player_ids
      - players
      - provisional
      - published
      - rules
      - scores
      - seats
      - submission_id
      - substitute_ids
      - title
      - totals
      - tournament_id
      - verdict
      - version
      - voided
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
          additionalProperties: true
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
        written_totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        adopted_totals_by:
          anyOf:
          - type: integer
          - type: 'null'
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
        sanctions:
          type: array
          items:
            $ref: '#/components/schemas/SanctionReport'
        substitutions:
          type: array
          items:
            $ref: '#/components/schemas/SubstitutionReport'
        empty_seats:
          type: array
          items:
            $ref: '#/components/schemas/EmptySeatReport'
        unchecked:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
        photo_count:
          type: integer
        recording:
          anyOf:
          - $ref: '#/components/schemas/Recording'
          - type: 'null'
        file:
          anyOf:
          - type: string
          - type: 'null'
        proof:
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
      required:
      - adopted_totals_by
      - base
      - confirmed
      - disputes
      - empty_seats
      - ended
      - file
      - findings
      - hands
      - house_rules
      - incidents
      - notes
      - official_totals
      - photo_count
      - players
      - proof
      - provisional
      - recording
      - rules
      - rulings
      - sanctions
      - substitutions
      - title
      - totals
      - unchecked
      - verdict
      - version
      - voided
      - written_totals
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
          - $ref: '#/components/schemas/Late'
          - $ref: '#/components/schemas/Confirm'
          - $ref: '#/components/schemas/Evidence'
          - $ref: '#/components/schemas/Substitution'
          - $ref: '#/components/schemas/Photo'
          - $ref: '#/components/schemas/Recording'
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
              late: '#/components/schemas/Late'
              confirm: '#/components/schemas/Confirm'
              evidence: '#/components/schemas/Evidence'
              substitution: '#/components/schemas/Substitution'
              photo: '#/components/schemas/Photo'
              recording: '#/components/schemas/Recording'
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
            items:
              type: integer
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
        warnings:
          type: array
          items:
            anyOf:
            - enum:
              - serious
              - warning
            - type: 'null'
        empty_seat:
          anyOf:
          - type: integer
          - type: 'null'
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
        video:
          anyOf:
          - type: number
          - type: 'null'
        video_url:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - chains
      - circle
      - claims
      - commitment
      - concealed
      - dead
      - deadline
      - dealer
      - dice
      - did
      - discards
      - drawn
      - empty_seat
      - ended
      - event
      - findings
      - hand
      - hands
      - index
      - jumps
      - last_mover
      - legal_actions
      - melds
      - next
      - phase
      - players
      - previous
      - removed_by
      - result
      - scores
      - seed
      - step
      - streak
      - turn
      - version
      - video
      - video_url
      - wall
      - warnings
      - wildcard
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
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
      required:
      - explanation
      - hand
      - hands
      - steps
      - version
      additionalProperties: false
    NewStepsBody:
      type: object
      properties:
        after:
          type: integer
        version:
          type: integer
        steps:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/State'
          - type: 'null'
        own_seat:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - after
      - own_seat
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
        why:
          anyOf:
          - $ref: '#/components/schemas/Diagnosis'
          - type: 'null'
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
      - why
      - winning_tile
      additionalProperties: false
    NewSeasonBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        from:
          type: string
          format: date
          description: The first day.
        to:
          type: string
          format: date
          description: The last day.
        ranked_by:
          type: array
          minItems: 1
          maxItems: 13
          items:
            type: string
            enum:
            - average
            - average_place
            - average_points
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - matches
            - opponents
            - points
            - score
        best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
        min_matches:
          type: integer
          minimum: 0
          maximum: 100000
        attendance_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        weights:
          type: object
          propertyNames:
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          maxProperties: 2000
        team_best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
        teams:
          anyOf:
          - type: object
            propertyNames:
              maxLength: 100
            additionalProperties:
              type: string
              maxLength: 80
              minLength: 1
              pattern: \S
            maxProperties: 5000
          - type: 'null'
        published:
          type: boolean
      required:
      - from
      - name
      - to
      additionalProperties: false
    SeasonListBody:
      type: object
      properties:
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/ListedSeason'
      required:
      - seasons
      additionalProperties: false
    SeasonOverviewBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        terms:
          $ref: '#/components/schemas/Terms'
        events:
          type: array
          items:
            $ref: '#/components/schemas/SeasonEventView'
        finals:
          type: array
          items:
            $ref: '#/components/schemas/SeasonFinal'
      required:
      - events
      - finals
      - id
      - terms
      - version
      additionalProperties: false
    TermsChangeBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        from:
          type: string
          format: date
          description: The first day.
        to:
          type: string
          format: date
          description: The last day.
        ranked_by:
          type: array
          minItems: 1
          maxItems: 13
          items:
            type: string
            enum:
            - average
            - average_place
            - average_points
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - matches
            - opponents
            - points
            - score
        best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
        min_matches:
          type: integer
          minimum: 0
          maximum: 100000
        attendance_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        weights:
          type: object
          propertyNames:
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          maxProperties: 2000
        team_best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
        teams:
          anyOf:
          - type: object
            propertyNames:
              maxLength: 100
            additionalProperties:
              type: string
              maxLength: 80
              minLength: 1
              pattern: \S
            maxProperties: 5000
          - type: 'null'
        published:
          type: boolean
      additionalProperties: false
    WeightBody:
      type: object
      properties:
        weight:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          - type: 'null'
          description: Null for the weight of its kind.
      required:
      - weight
      additionalProperties: false
    SeasonStandingsBody:
      type: object
      properties:
        name:
          type: string
        from:
          type: string
          format: date
        to:
          type: string
          format: date
        ranked_by:
          type: array
          items:
            enum:
            - average
            - average_place
            - average_points
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - matches
            - opponents
            - points
            - score
        provisional:
          type: boolean
        final:
          type: boolean
        hidden_events:
          type: integer
        includes_hidden:
          type: boolean
        doubtful_days:
          type: array
          items:
            $ref: '#/components/schemas/DoubtfulDay'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/SeasonStanding'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/SeasonTeam'
      required:
      - doubtful_days
      - final
      - from
      - hidden_events
      - includes_hidden
      - name
      - provisional
      - ranked_by
      - rows
      - teams
      - to
      additionalProperties: false
    SeasonLinesBody:
      type: object
      properties:
        player:
          type: string
        lines:
          type: array
          items:
            $ref: '#/components/schemas/SeasonLine'
      required:
      - lines
      - player
      additionalProperties: false
    SeasonEditionListBody:
      type: object
      properties:
        editions:
          type: array
          items:
            $ref: '#/components/schemas/SeasonEditionSummary'
      required:
      - editions
      additionalProperties: false
    SeasonEditionViewBody:
      type: object
      properties:
        number:
          type: integer
        at:
          anyOf:
          - type: string
          - type: 'null'
        final:
          type: boolean
        outdated:
          type: boolean
        engine:
          type: integer
        placings:
          type: array
          items:
            $ref: '#/components/schemas/events.season.Placing'
        receipt:
          $ref: '#/components/schemas/Receipt'
      required:
      - at
      - engine
      - final
      - number
      - outdated
      - placings
      - receipt
      additionalProperties: false
    FinalBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        size:
          type: integer
          minimum: 4
          maximum: 500
          multipleOf: 4
        rounds:
          type: integer
          minimum: 1
          maximum: 30
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        without:
          type: array
          maxItems: 500
          items:
            type: string
            maxLength: 100
        provisional:
          type: boolean
      required:
      - name
      additionalProperties: false
    SeededFinalBody:
      type: object
      properties:
        id:
          type: string
        players:
          type: array
          items:
            type: string
      required:
      - id
      - players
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
    StandingsBody:
      type: object
      properties:
        round:
          type: integer
        provisional:
          type: boolean
        rows:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamStanding'
        reconciliation:
          $ref: '#/components/schemas/Reconciliation'
      required:
      - provisional
      - reconciliation
      - round
      - rows
      - teams
      additionalProperties: false
    EditionListBody:
      type: object
      properties:
        editions:
          type: array
          items:
            $ref: '#/components/schemas/EditionSummary'
      required:
      - editions
      additionalProperties: false
    EditionViewBody:
      type: object
      properties:
        number:
          type: integer
        round:
          type: integer
        cause:
          enum:
          - engine
          - forfeit
          - penalty
          - record
          - roster
          - round_closed
          - ruling
          - setup
        at:
          anyOf:
          - type: string
          - type: 'null'
        provisional:
          type: boolean
        outdated:
          type: boolean
        engine:
          type: integer
        why:
          type: string
        changes:
          $ref: '#/components/schemas/EditionChanges'
        placings:
          type: array
          items:
            $ref: '#/components/schemas/events.tournament.Placing'
        names:
          type: object
          additionalProperties:
            type: string
        pins:
          type: array
          items:
            $ref: '#/components/schemas/Pin'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SeatingWarning'
        receipt:
          $ref: '#/components/schemas/Receipt'
      required:
      - at
      - cause
      - changes
      - engine
      - names
      - number
      - outdated
      - pins
      - placings
      - provisional
      - receipt
      - round
      - warnings
      - why
      additionalProperties: false
    PenaltyBody:
      type: object
      properties:
        player:
          type: string
          maxLength: 100
        reason:
          type: string
          maxLength: 2000
          pattern: \S
        score:
          type: integer
          minimum: 0
          maximum: 1000000000000
        points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          description: Ranking points.
        round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The latest opened by default.
        again:
          type: boolean
          description: For a further offence with the same penalty.
      required:
      - player
      - reason
      additionalProperties: false
    PenaltyLogBody:
      type: object
      properties:
        name:
          type: string
        carry_warnings:
          type: boolean
        rows:
          type: array
          items:
            $ref: '#/components/schemas/LogRow'
      required:
      - carry_warnings
      - name
      - rows
      additionalProperties: false
    ForfeitBody:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        player:
          type: string
          maxLength: 100
        reason:
          type: string
          maxLength: 2000
          pattern: \S
        hand:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The first empty hand. By default the one in play, or the next.
      required:
      - player
      - reason
      - round
      additionalProperties: false
    RevocationBody:
      type: object
      properties:
        step:
          type: integer
          minimum: 1
          maximum: 1000000
        reason:
          type: string
          maxLength: 2000
          pattern: \S
      required:
      - reason
      - step
      additionalProperties: false
    ReauditBody:
      type: object
      properties:
        id:
          type: string
        status:
          enum:
          - done
          - failed
          - queued
          - running
        progress:
          type: number
        result:
          anyOf:
          - $ref: '#/components/schemas/Reaudited'
          - type: 'null'
      required:
      - id
      - progress
      - result
      - status
      additionalProperties: false
    PlanBody:
      type: object
      properties:
        seed:
          type: string
          maxLength: 100
          description: Drawn at random by default, and recorded.
      additionalProperties: false
    RoundViewBody:
      type: object
      properties:
        round:
          type: integer
        state:
          enum:
          - closed
          - open
          - planned
          - unplanned
        method:
          enum:
          - cut
          - fixed
          - swiss
        cut:
          anyOf:
          - type: integer
          - type: 'null'
        dealing:
          enum:
          - service
          - table
        hands:
          anyOf:
          - type: integer
          - type: 'null'
        setup:
          anyOf:
          - $ref: '#/components/schemas/Setup'
          - type: 'null'
        by_hand:
          type: boolean
        stale:
          type: boolean
        seed:
          anyOf:
          - type: string
          - type: 'null'
        clock:
          anyOf:
          - $ref: '#/components/schemas/ClockView'
          - type: 'null'
        decision:
          anyOf:
          - type: string
          - type: 'null'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableView'
        byes:
          type: array
          items:
            type: string
        absent:
          type: array
          items:
            type: string
        forfeits:
          type: array
          items:
            $ref: '#/components/schemas/Forfeit'
        night:
          type: boolean
      required:
      - absent
      - by_hand
      - byes
      - clock
      - cut
      - dealing
      - decision
      - forfeits
      - hands
      - method
      - night
      - round
      - seed
      - setup
      - stale
      - state
      - tables
      additionalProperties: false
    SeatingBody:
      type: object
      properties:
        tables:
          type: array
          minItems: 1
          maxItems: 166
          items:
            type: array
            minItems: 3
            maxItems: 4
            items:
              type: string
              maxLength: 100
        byes:
          type: array
          maxItems: 500
          items:
            type: string
            maxLength: 100
      required:
      - tables
      additionalProperties: false
    DealtBody:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        step:
          anyOf:
          - type: integer
          - type: 'null'
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        receipt:
          $ref: '#/components/schemas/Receipt'
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - cards
      - edition
      - id
      - receipt
      - step
      - version
      additionalProperties: false
    ReasonBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
          pattern: \S
      required:
      - reason
      additionalProperties: false
    WantedCardsBody:
      type: object
      properties:
        table:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Every table by default.
        revoke:
          type: boolean
          description: Revoke the earlier cards. `false` by default.
      additionalProperties: false
    CardsBody:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - cards
      additionalProperties: false
    ClockActionBody:
      type: object
      properties:
        action:
          type: string
          enum:
          - extend
          - pause
          - start
        minutes:
          type: integer
          minimum: 1
          maximum: 1440
        table:
          type: integer
          minimum: 1
          maximum: 1000000
          description: For `extend`; every table by default.
      required:
      - action
      additionalProperties: false
    SubstituteBody:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 3
        player:
          type: string
          maxLength: 100
          description: The substitute, once entered.
        hand:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Their first; the next by default.
        credited:
          type: boolean
          description: Whether the result is theirs. By default, from hand 1.
        stays:
          type: boolean
          description: Seat somebody who was just entered in later rounds too.
      required:
      - player
      - seat
      additionalProperties: false
    SubstitutedBody:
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
        link:
          $ref: '#/components/schemas/PlayerLink'
      required:
      - findings
      - link
      - official_totals
      - provisional
      - receipt
      - step
      - version
      additionalProperties: false
    ClosingBody:
      type: object
      properties:
        decision:
          type: string
          maxLength: 2000
          description: Needed if a table is unfinished, flagged or disputed.
      additionalProperties: false
    CasualBody:
      type: object
      properties:
        players:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: string
            maxLength: 100
      required:
      - players
      additionalProperties: false
    NewTournamentBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
            additionalProperties: true
        base:
          type: integer
          minimum: 1
          maximum: 1000000
        rounds:
          type: integer
          minimum: 1
          maximum: 30
        seating:
          type: string
          enum:
          - fixed
          - swiss
        cuts:
          type: array
          items:
            type: integer
            minimum: 4
            maximum: 500
            multipleOf: 4
          maxItems: 8
        carry_over:
          type: boolean
        hands:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
        minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
        dealing:
          type: string
          enum:
          - service
          - table
        time_limit:
          anyOf:
          - type: number
            minimum: 0.1
            maximum: 86400
          - type: 'null'
        ranking_points:
          type: array
          minItems: 4
          maxItems: 4
          items:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        bye_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          - type: 'null'
        bye_score:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
        forfeit_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        ranked_by:
          type: array
          minItems: 1
          maxItems: 9
          items:
            type: string
            enum:
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - opponents
            - points
            - score
        team_best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
        separate_teams:
          type: boolean
        tables_of_three:
          type: boolean
        standings:
          type: string
          enum:
          - hidden
          - hidden_until_end
          - shown
        published:
          type: boolean
        carry_warnings:
          type: boolean
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
      required:
      - name
      additionalProperties: false
    TournamentPageBody:
      type: object
      properties:
        next:
          type:
          - string
          - 'null'
          description: Null on the last page.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/Listed'
      required:
      - next
      - tournaments
      additionalProperties: false
    SetupChangeBody:
      type: object
      properties:
        rescore:
          type: boolean
          description: Reprice the rounds already opened too.
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
            additionalProperties: true
        base:
          type: integer
          minimum: 1
          maximum: 1000000
        rounds:
          type: integer
          minimum: 1
          maximum: 30
        seating:
          type: string
          enum:
          - fixed
          - swiss
        cuts:
          type: array
          items:
            type: integer
            minimum: 4
            maximum: 500
            multipleOf: 4
          maxItems: 8
        carry_over:
          type: boolean
        hands:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
        minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
        dealing:
          type: string
          enum:
          - service
          - table
        time_limit:
          anyOf:
          - type: number
            minimum: 0.1
            maximum: 86400
          - type: 'null'
        ranking_points:
          type: array
          minItems: 4
          maxItems: 4
          items:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        bye_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          - type: 'null'
        bye_score:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
        forfeit_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
        ranked_by:
          type: array
          minItems: 1
          maxItems: 9
          items:
            type: string
            enum:
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - opponents
            - points
            - score
        team_best:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 500
        separate_teams:
          type: boolean
        tables_of_three:
          type: boolean
        standings:
          type: string
          enum:
          - hidden
          - hidden_until_end
          - shown
        published:
          type: boolean
        carry_warnings:
          type: boolean
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
      additionalProperties: false
    TournamentEventsBody:
      type: object
      properties:
        events:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Configured'
            - $ref: '#/components/schemas/Entered'
            - $ref: '#/components/schemas/Removed'
            - $ref: '#/components/schemas/Withdrew'
            - $ref: '#/components/schemas/Returned'
            - $ref: '#/components/schemas/Suspended'
            - $ref: '#/components/schemas/Planned'
            - $ref: '#/components/schemas/Reseated'
            - $ref: '#/components/schemas/Opened'
            - $ref: '#/components/schemas/Cancelled'
            - $ref: '#/components/schemas/Timed'
            - $ref: '#/components/schemas/ClockSet'
            - $ref: '#/components/schemas/Closed'
            - $ref: '#/components/schemas/Forfeited'
            - $ref: '#/components/schemas/Penalised'
            - $ref: '#/components/schemas/Revoked'
            - $ref: '#/components/schemas/Casual'
            - $ref: '#/components/schemas/NightSetUp'
            - $ref: '#/components/schemas/Arrived'
            - $ref: '#/components/schemas/Departed'
            - $ref: '#/components/schemas/TableStarted'
            - $ref: '#/components/schemas/Reopened'
            - $ref: '#/components/schemas/Annulled'
            - $ref: '#/components/schemas/Uploaded'
            - $ref: '#/components/schemas/Reaudited'
            - $ref: '#/components/schemas/Edition'
            - $ref: '#/components/schemas/Revised'
            discriminator:
              propertyName: type
              mapping:
                configured: '#/components/schemas/Configured'
                entered: '#/components/schemas/Entered'
                removed: '#/components/schemas/Removed'
                withdrew: '#/components/schemas/Withdrew'
                returned: '#/components/schemas/Returned'
                suspended: '#/components/schemas/Suspended'
                planned: '#/components/schemas/Planned'
                reseated: '#/components/schemas/Reseated'
                opened: '#/components/schemas/Opened'
                cancelled: '#/components/schemas/Cancelled'
                timed: '#/components/schemas/Timed'
                clockset: '#/components/schemas/ClockSet'
                closed: '#/components/schemas/Closed'
                forfeited: '#/components/schemas/Forfeited'
                penalised: '#/components/schemas/Penalised'
                revoked: '#/components/schemas/Revoked'
                casual: '#/components/schemas/Casual'
                nightsetup: '#/components/schemas/NightSetUp'
                arrived: '#/components/schemas/Arrived'
                departed: '#/components/schemas/Departed'
                tablestarted: '#/components/schemas/TableStarted'
                reopened: '#/components/schemas/Reopened'
                annulled: '#/components/schemas/Annulled'
                uploaded: '#/components/schemas/Uploaded'
                reaudited: '#/components/schemas/Reaudited'
                edition: '#/components/schemas/Edition'
                revised: '#/components/schemas/Revised'
        lines:
          type: array
          items:
            type: string
        version:
          type: integer
      required:
      - events
      - lines
      - version
      additionalProperties: false
    NewApplicantBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        tag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        filler:
          type: boolean
        stand_in:
          type: boolean
        id:
          type:
          - string
          - 'null'
          maxLength: 100
        new:
          type: boolean
      required:
      - name
      additionalProperties: false
    ApplicantsBody:
      type: object
      properties:
        players:
          type: array
          minItems: 1
          maxItems: 500
          items:
            $ref: '#/components/schemas/NewApplicantBody'
        bring_back:
          type: boolean
          description: Whether withdrawn players return. `true` by default.
      required:
      - players
      additionalProperties: false
    EntryChangeBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 80
          pattern: \S
        team:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        tag:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 80
          pattern: \S
        filler:
          type: boolean
        stand_in:
          type: boolean
      additionalProperties: false
    WithdrawalBody:
      type: object
      properties:
        reason:
          type: string
          maxLength: 2000
        disqualified:
          type: boolean
      additionalProperties: false
    WantedLinksBody:
      type: object
      properties:
        players:
          type: array
          maxItems: 500
          description: Everyone by default.
          items:
            type: string
            maxLength: 100
        revoke:
          type: boolean
          description: Revoke their earlier ones. `false` by default.
      additionalProperties: false
    PlayerLinksBody:
      type: object
      properties:
        links:
          type: array
          items:
            $ref: '#/components/schemas/PlayerLink'
      required:
      - links
      additionalProperties: false
    SiteProgressBody:
      type: object
      properties:
        packed:
          type: integer
        matches:
          type: integer
      required:
      - matches
      - packed
      additionalProperties: false
    Scope:
      description: 'What a token is limited to. The empty scope is the whole installation.


        With `match_id` and `seat`, `player_id` says which of those who have had that
        seat it is for.'
      type: object
      properties:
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
      required: []
    Grant:
      description: 'All that is kept of a token. `author` is how the record names
        whoever used it.


        A `suspended` token came back with a restore, and is refused until the director
        reviews it.'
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
          - spectator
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
        suspended:
          type: boolean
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
      - suspended
    Backup:
      description: It holds at least the feed up to `position`. `size` is in bytes.
      type: object
      properties:
        name:
          type: string
        created:
          type: string
        occasion:
          enum:
          - daily
          - manual
          - round
        position:
          type: integer
        size:
          type: integer
      required:
      - name
      - created
      - occasion
      - position
      - size
    Pattern:
      type: object
      properties:
        name:
          type: string
        factor:
          type: integer
      required:
      - name
      - factor
    TileGroup:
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
    Diagnosis:
      description: 'Why tiles are `no_win`, or `not_baotou`. `text` says it in words.


        `groups` and `failing` are the nearest split: no other has fewer strays. For
        `not_baotou` it

        is of the tiles before the draw, less the wildcard set aside, and is empty
        if they had none.

        `waits` are the draws that would have won.'
      type: object
      properties:
        kind:
          enum:
          - no_win
          - not_baotou
        text:
          type: string
        wildcard:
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
        groups:
          type: array
          items:
            $ref: '#/components/schemas/TileGroup'
        failing:
          type: array
          items:
            $ref: '#/components/schemas/FailingGroup'
        waits:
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
      required:
      - kind
      - text
      - wildcard
      - groups
      - failing
      - waits
    FailingGroup:
      description: '`tiles` fit together, and the `strays` do not. With one stray,
        any of `needs` would.'
      type: object
      properties:
        kind:
          enum:
          - pair
          - set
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
        strays:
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
        needs:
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
      required:
      - kind
      - tiles
      - strays
      - needs
    Factor:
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
    Owed:
      description: What the three losers pay at one streak, without liability. A losing
        dealer comes first.
      type: object
      properties:
        streak:
          type: integer
        to_dealer:
          type: array
          items:
            type: integer
        to_other:
          type: array
          items:
            type: integer
      required:
      - streak
      - to_dealer
      - to_other
    MatchSummary:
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
        scores:
          type: array
          items:
            type: integer
        finished_hands:
          type: integer
        voided:
          type: boolean
        confirmed:
          type: boolean
        open_disputes:
          type: integer
        last_ruling:
          type: integer
        seats:
          type: array
          items:
            type: integer
        substitute_ids:
          type: array
          items:
            type: string
        empty_seats:
          type: array
          items:
            type: integer
        lost_seats:
          type: array
          items:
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
        date:
          type: string
          format: date
        imported:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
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
      - scores
      - finished_hands
      - voided
      - confirmed
      - open_disputes
      - last_ruling
      - seats
      - substitute_ids
      - empty_seats
      - lost_seats
      - id
      - created
      - submission_id
      - tournament_id
      - published
      - date
    Origin:
      description: A match's steps up to `version` were imported, from exports that
        `public_key` signed.
      type: object
      properties:
        public_key:
          type: string
          pattern: ^ed25519:[0-9a-f]{64}\Z
        version:
          type: integer
          minimum: 1
          maximum: 50000
      required:
      - public_key
      - version
    Waiting:
      type: object
      properties:
        match:
          type: string
        title:
          anyOf:
          - type: string
          - type: 'null'
        players:
          type: array
          items:
            type: string
        matter:
          $ref: '#/components/schemas/Matter'
      required:
      - match
      - title
      - players
      - matter
    Matter:
      description: '`step` and `index` are where to look. `id` is what a ruling names
        under the key `kind`.


        `usual` lists the rulings that most often answer it, and `evidence` is a second
        record''s step.

        `offence` is the one that it points to, for a `sanction` of the player in
        `seat`.'
      type: object
      properties:
        kind:
          enum:
          - dispute
          - finding
          - incident
        id:
          anyOf:
          - type: integer
          - type: string
        at:
          type: string
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        step:
          anyOf:
          - type: integer
          - type: 'null'
        index:
          type: integer
        words:
          type: string
        usual:
          type: array
          items:
            enum:
            - adopt_computed
            - adopt_evidence
            - adopt_stated
            - adopt_table
            - adopt_totals
            - amend
            - dead_hand
            - empty_seat
            - end_match
            - let_stand
            - penalty
            - revoke
            - sanction
            - swap_seats
            - void_hand
            - void_match
            - warning
        detail:
          anyOf:
          - type: string
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        has_photo:
          type: boolean
          description: '`false` by default.'
        evidence:
          anyOf:
          - type: integer
          - type: 'null'
        offence:
          anyOf:
          - enum:
            - call_withdrawn
            - cheating
            - defying_referee
            - false_win
            - late
            - late_over_10
            - late_over_15
            - not_called_aloud
            - others_tiles_exposed
            - out_of_order
            - own_tiles_knocked_over
            - own_tiles_shown
            - passing_information
            - unsporting_conduct
            - wall_wrecked
            - win_withdrawn
            - wrong_draw
            - wrong_draw_kept
            - wrong_draw_mattered
            - wrong_meld
            - wrong_meld_played_on
            - wrong_tile_count
            - wrong_tile_count_on_purpose
          - type: 'null'
        offence_name:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      - id
      - at
      - hand
      - step
      - index
      - words
      - usual
    Report:
      description: '`totals` is computed and `official_totals` is what counts, both
        for each of `players`.


        `verdict` judges the record; `provisional` says whether anything still awaits
        a referee.'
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
          additionalProperties: true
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
        written_totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        adopted_totals_by:
          anyOf:
          - type: integer
          - type: 'null'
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
        sanctions:
          type: array
          items:
            $ref: '#/components/schemas/SanctionReport'
        substitutions:
          type: array
          items:
            $ref: '#/components/schemas/SubstitutionReport'
        empty_seats:
          type: array
          items:
            $ref: '#/components/schemas/EmptySeatReport'
        unchecked:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
        photo_count:
          type: integer
          description: '`0` by default.'
        recording:
          anyOf:
          - $ref: '#/components/schemas/Recording'
          - type: 'null'
        file:
          anyOf:
          - type: string
          - type: 'null'
        proof:
          anyOf:
          - type: object
            additionalProperties: true
          - type: 'null'
      required:
      - verdict
      - provisional
      - rules
      - house_rules
      - base
      - title
      - players
      - version
      - ended
      - voided
      - confirmed
      - totals
      - official_totals
      - written_totals
      - adopted_totals_by
      - hands
      - findings
      - incidents
      - disputes
      - rulings
      - sanctions
      - substitutions
      - empty_seats
      - unchecked
      - notes
    HandReport:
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
            items:
              type: integer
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
        claimed_dealer:
          anyOf:
          - type: integer
          - type: 'null'
        claimed_streak:
          anyOf:
          - type: integer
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
        empty_seat:
          anyOf:
          - type: integer
          - type: 'null'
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
      - claimed_dealer
      - claimed_streak
      - official
      - unchecked
      - assumed
      - voided
      - empty_seat
    FindingReport:
      description: '`place` is the line, row or `seq` in the submitted file; `settled_by`
        is a ruling''s step.


        `why` says why the tiles do not win, or are not baotou, where that bears on
        the finding.'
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
        why:
          anyOf:
          - $ref: '#/components/schemas/Diagnosis'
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
    IncidentReport:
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
      description: '`changes` says what it did when it was made: each edit, and each
        figure before and after.'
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
        changes:
          type: array
          items:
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
      - changes
      - reason
      - by
      - at
      - revoked_by
    SanctionReport:
      description: A ruling against `name`, who played for `players[seat]`. `words`
        says its `parts`.
      type: object
      properties:
        step:
          type: integer
        seat:
          type: integer
        name:
          type: string
        hand:
          type: integer
        offence:
          anyOf:
          - enum:
            - call_withdrawn
            - cheating
            - defying_referee
            - false_win
            - late
            - late_over_10
            - late_over_15
            - not_called_aloud
            - others_tiles_exposed
            - out_of_order
            - own_tiles_knocked_over
            - own_tiles_shown
            - passing_information
            - unsporting_conduct
            - wall_wrecked
            - win_withdrawn
            - wrong_draw
            - wrong_draw_kept
            - wrong_draw_mattered
            - wrong_meld
            - wrong_meld_played_on
            - wrong_tile_count
            - wrong_tile_count_on_purpose
          - type: 'null'
        offence_name:
          anyOf:
          - type: string
          - type: 'null'
        clause:
          anyOf:
          - type: string
          - type: 'null'
        parts:
          $ref: '#/components/schemas/Sanction'
        words:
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
      - seat
      - name
      - hand
      - offence
      - offence_name
      - clause
      - parts
      - words
      - reason
      - by
      - at
      - revoked_by
    Sanction:
      description: 'What one offence costs. `dead` says for how long the player cannot
        win.


        `excluded_from` the match, they lose it and their seat is emptied. Excluded
        from the

        tournament, they are suspended as well.'
      type: object
      properties:
        warning:
          anyOf:
          - enum:
            - serious
            - warning
          - type: 'null'
        points:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: '`0` by default.'
        dead:
          anyOf:
          - enum:
            - hand
            - match
          - type: 'null'
        void_hand:
          type: boolean
          description: '`false` by default.'
        excluded_from:
          anyOf:
          - enum:
            - match
            - tournament
          - type: 'null'
      required: []
      additionalProperties: false
    SubstitutionReport:
      type: object
      properties:
        step:
          type: integer
        seat:
          type: integer
        name:
          type: string
        hand:
          type: integer
        credited:
          type: boolean
      required:
      - step
      - seat
      - name
      - hand
      - credited
    EmptySeatReport:
      description: Nobody plays for `players[seat]` from `hand` on, until a substitute
        does from `until`.
      type: object
      properties:
        step:
          type: integer
        seat:
          type: integer
        hand:
          type: integer
        until:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - step
      - seat
      - hand
      - until
    Recording:
      description: 'Where the match''s video is from now on, or null for nowhere.


        `offset` is added to each event''s `video`, for a copy that was cut differently.'
      type: object
      properties:
        type:
          enum:
          - recording
        url:
          anyOf:
          - type: string
            maxLength: 1000
            pattern: ^https?://[A-Za-z0-9.:_-]+([/?#]\S*)?$
          - type: 'null'
        offset:
          type: number
          minimum: -10000000
          maximum: 10000000
          description: '`0` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - url
      additionalProperties: false
    SecondRecord:
      type: object
      properties:
        step:
          type: integer
        file:
          anyOf:
          - type: string
          - type: 'null'
        hands:
          type: array
          items:
            type: integer
        closed_by:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - step
      - file
      - hands
      - closed_by
    PatternChoice:
      description: '`result` holds the fields that make a `result` event this win.'
      type: object
      properties:
        name:
          type: string
        multiplier:
          type: integer
        family:
          enum:
          - chains
          - common
          - other
          - seven_pairs
        result:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
      required:
      - name
      - multiplier
      - family
      - result
    Receipt:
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
    PastSanction:
      description: '`round` is null for this match, and only a club night has a `game`.


        One that has `lapsed` does not raise the next step.'
      type: object
      properties:
        round:
          anyOf:
          - type: integer
          - type: 'null'
        game:
          anyOf:
          - type: integer
          - type: 'null'
        lapsed:
          type: boolean
        sanction:
          $ref: '#/components/schemas/SanctionReport'
      required:
      - round
      - game
      - lapsed
      - sanction
    OffenceChoice:
      description: '`proposed` is an index into `options`, and `ground` says why it
        is above the usual one.'
      type: object
      properties:
        offence:
          enum:
          - call_withdrawn
          - cheating
          - defying_referee
          - false_win
          - late
          - late_over_10
          - late_over_15
          - not_called_aloud
          - others_tiles_exposed
          - out_of_order
          - own_tiles_knocked_over
          - own_tiles_shown
          - passing_information
          - unsporting_conduct
          - wall_wrecked
          - win_withdrawn
          - wrong_draw
          - wrong_draw_kept
          - wrong_draw_mattered
          - wrong_meld
          - wrong_meld_played_on
          - wrong_tile_count
          - wrong_tile_count_on_purpose
        name:
          type: string
        clause:
          type: string
        text:
          type: string
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        proposed:
          type: integer
        ground:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - offence
      - name
      - clause
      - text
      - options
      - proposed
      - ground
    Option:
      type: object
      properties:
        sanction:
          $ref: '#/components/schemas/Sanction'
        words:
          type: string
      required:
      - sanction
      - words
    RoomAddress:
      type: object
      properties:
        url:
          type: string
        network:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - url
      - network
    FeedItem:
      description: 'One thing that happened. A field that its type does not have is
        left out.


        `winner`, `payments` and `official_totals` follow the order of `players`.'
      type: object
      properties:
        cursor:
          type: string
        type:
          enum:
          - dispute_opened
          - edition_published
          - hand_finished
          - match_ended
          - match_started
          - result_changed
          - round_cancelled
          - round_closed
          - round_opened
          - ruling_made
          - standings_shown
          - updated
        at:
          type: string
        tournament_id:
          anyOf:
          - type: string
          - type: 'null'
        tournament_name:
          anyOf:
          - type: string
          - type: 'null'
        match_id:
          anyOf:
          - type: string
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        title:
          anyOf:
          - type: string
          - type: 'null'
        title_zh:
          anyOf:
          - type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        imported:
          anyOf:
          - type: boolean
          - type: 'null'
        version:
          anyOf:
          - type: integer
          - type: 'null'
        official_totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        finished_hands:
          anyOf:
          - type: integer
          - type: 'null'
        ended:
          anyOf:
          - type: boolean
          - type: 'null'
        voided:
          anyOf:
          - type: boolean
          - type: 'null'
        provisional:
          anyOf:
          - type: boolean
          - type: 'null'
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        outcome:
          anyOf:
          - type: string
          - type: 'null'
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        winner_name:
          anyOf:
          - type: string
          - type: 'null'
        multiplier:
          anyOf:
          - type: integer
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        name_zh:
          anyOf:
          - type: string
          - type: 'null'
        payments:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        step:
          anyOf:
          - type: integer
          - type: 'null'
        kind:
          anyOf:
          - type: string
          - type: 'null'
        summary:
          anyOf:
          - type: string
          - type: 'null'
        summary_zh:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
        by:
          anyOf:
          - type: string
          - type: 'null'
        tables:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/FeedTable'
          - type: 'null'
        byes:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        cause:
          anyOf:
          - type: string
          - type: 'null'
        standings:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/FeedPlacing'
          - type: 'null'
      required:
      - cursor
      - type
      - at
    FeedTable:
      type: object
      properties:
        table:
          type: integer
        match_id:
          type: string
        players:
          type: array
          items:
            type: string
      required:
      - table
      - match_id
      - players
    FeedPlacing:
      type: object
      properties:
        player:
          type: string
        name:
          type: string
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: number
        score:
          type: integer
      required:
      - player
      - name
      - rank
      - points
      - score
    StepHints:
      description: 'An outlook is null where a seat''s tiles are not all known. For
        the seat that is to

        discard it is that of the best discard; `best_discards` are all those that
        keep most chances.

        A seat that may declare a win is advised no discard.'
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
      description: 'Distances count useful draws: `to_win` 1 is waiting and 0 has
        won; `to_baotou` 0 is ready.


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
    PreviewMistake:
      type: object
      properties:
        text:
          type: string
        line:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - text
      - line
    PreviewQuestion:
      type: object
      properties:
        id:
          type: string
        text:
          type: string
        choices:
          type: array
          items:
            $ref: '#/components/schemas/PreviewChoice'
        answer:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - text
      - choices
      - answer
    PreviewChoice:
      type: object
      properties:
        value:
          type: string
        label:
          type: string
      required:
      - value
      - label
    LeftOutCells:
      type: object
      properties:
        id:
          anyOf:
          - type: string
          - type: 'null'
        sheet:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          type: string
        cells:
          type: object
          additionalProperties:
            type: string
      required:
      - id
      - sheet
      - reason
      - cells
    events.formats.preview.Column:
      description: A column under the header on `row`. Its `meaning` is one of the
        preview's `meanings`.
      type: object
      properties:
        id:
          type: string
        sheet:
          anyOf:
          - type: string
          - type: 'null'
        row:
          type: integer
        letter:
          type: string
        heading:
          type: string
        meaning:
          type: string
      required:
      - id
      - sheet
      - row
      - letter
      - heading
      - meaning
    events.formats.preview.Line:
      description: A filled row of a sheet or a list. `cells` is by column letter;
        `used` lists those read.
      type: object
      properties:
        id:
          type: string
        sheet:
          anyOf:
          - type: string
          - type: 'null'
        row:
          type: integer
        cells:
          type: object
          additionalProperties:
            type: string
        used:
          type: array
          items:
            type: string
      required:
      - id
      - sheet
      - row
      - cells
      - used
    PreviewPlayer:
      description: '`player` is the known player whom it is taken for, out of the
        `candidates` of its name.


        Answering `who:ID` with one of them, or with `new`, says who it is. With no
        `outcome`, a

        ticked player needs that answer.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        team:
          anyOf:
          - type: string
          - type: 'null'
        tag:
          anyOf:
          - type: string
          - type: 'null'
        filler:
          type: boolean
        remark:
          anyOf:
          - type: string
          - type: 'null'
        warning:
          anyOf:
          - type: string
          - type: 'null'
        skipped:
          type: boolean
        outcome:
          anyOf:
          - enum:
            - already_entered
            - brought_back
            - new
            - returning
            - withdrawn
          - type: 'null'
        player:
          anyOf:
          - type: string
          - type: 'null'
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
      required:
      - id
      - name
      - team
      - tag
      - filler
      - remark
      - warning
      - skipped
    Candidate:
      description: A known player as last entered, or as `entered` in this tournament.
      type: object
      properties:
        id:
          type: string
        tag:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        entered:
          type: boolean
      required:
      - id
      - tag
      - team
      - entered
    Admission:
      description: '`returning` played in another tournament. `namesakes` are the
        known players it may be.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        outcome:
          enum:
          - already_entered
          - brought_back
          - new
          - returning
          - withdrawn
        namesakes:
          type: array
          items:
            type: string
      required:
      - id
      - name
      - outcome
      - namesakes
    PreviewRecord:
      description: '`written`, `date` and `round` are the file''s own. `matched` are
        the same players here.


        `refusal` is the code of the `reason`.'
      type: object
      properties:
        players:
          type: array
          items:
            type: string
        outcome:
          enum:
          - evidence
          - recorded
          - refused
          - repeat
        table:
          anyOf:
          - type: integer
          - type: 'null'
        match:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        notes:
          type: array
          items:
            type: string
        id:
          type: string
        skipped:
          type: boolean
        written:
          type: array
          items:
            type: string
        matched:
          type: array
          items:
            type: string
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        hands:
          type: array
          items:
            $ref: '#/components/schemas/PreviewHand'
        totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        warnings:
          type: array
          items:
            type: string
        refusal:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - players
      - outcome
      - id
      - skipped
      - written
      - date
      - round
      - hands
      - totals
    PreviewHand:
      description: As written, by the record's own seats.
      type: object
      properties:
        line:
          anyOf:
          - type: string
          - type: 'null'
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        payments:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
      required:
      - line
      - dealer
    Filing:
      description: What becomes of one record of a file. `reason` says why it is refused.
      type: object
      properties:
        players:
          type: array
          items:
            type: string
        outcome:
          enum:
          - evidence
          - recorded
          - refused
          - repeat
        table:
          anyOf:
          - type: integer
          - type: 'null'
        match:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        notes:
          type: array
          items:
            type: string
      required:
      - players
      - outcome
    Setup:
      description: '`rounds` are played by everyone. Each of `cuts` is one more, for
        that many of the best.


        `date` is the day of play. Without one, each round is played on the day that
        it is opened.'
      type: object
      properties:
        name:
          type: string
          maxLength: 80
          minLength: 1
          pattern: \S
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
            additionalProperties: true
          description: '`"club"` by default.'
        base:
          type: integer
          minimum: 1
          maximum: 1000000
          description: '`1` by default.'
        rounds:
          type: integer
          minimum: 1
          maximum: 30
          description: '`4` by default.'
        seating:
          enum:
          - fixed
          - swiss
          description: '`"fixed"` by default.'
        cuts:
          type: array
          items:
            type: integer
            minimum: 4
            maximum: 500
            multipleOf: 4
          maxItems: 8
          description: '`[]` by default.'
        carry_over:
          type: boolean
          description: '`false` by default.'
        hands:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        minutes:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1440
          - type: 'null'
        dealing:
          enum:
          - service
          - table
          description: '`"table"` by default.'
        time_limit:
          anyOf:
          - type: number
            minimum: 0.1
            maximum: 86400
          - type: 'null'
        ranking_points:
          type: array
          minItems: 4
          maxItems: 4
          items:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          description: '`[4,3,2,1]` by default.'
        bye_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          - type: 'null'
        bye_score:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
          description: '`0` by default.'
        forfeit_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          description: '`0` by default.'
        ranked_by:
          type: array
          items:
            enum:
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - opponents
            - points
            - score
          maxItems: 9
          minItems: 1
          description: '`["points","score","first_places","best_match","head_to_head"]`
            by default.'
        team_best:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 500
          - type: 'null'
        separate_teams:
          type: boolean
          description: '`true` by default.'
        tables_of_three:
          type: boolean
          description: '`false` by default.'
        standings:
          enum:
          - hidden
          - hidden_until_end
          - shown
          description: '`"shown"` by default.'
        published:
          type: boolean
          description: '`false` by default.'
        carry_warnings:
          type: boolean
          description: '`false` by default.'
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
      required:
      - name
      additionalProperties: false
    Entrant:
      description: '`label` is the name as tables show it, and only officials get
        `tag`.


        A `stand_in` only substitutes, so no plan seats them.'
      type: object
      properties:
        id:
          type: string
        number:
          type: integer
        name:
          type: string
        label:
          type: string
        team:
          anyOf:
          - type: string
          - type: 'null'
        tag:
          anyOf:
          - type: string
          - type: 'null'
        filler:
          type: boolean
        stand_in:
          type: boolean
        withdrawn:
          type: boolean
        disqualified:
          type: boolean
      required:
      - id
      - number
      - name
      - label
      - team
      - tag
      - filler
      - stand_in
      - withdrawn
      - disqualified
    RoundView:
      description: '`stale` says that a planned round must be seated again before
        it can open.


        `dealing` and `hands` are those that an opened round was opened with. So is
        `setup`, which is

        null unless the tournament''s has changed since. `night` marks the one round
        of a club night.'
      type: object
      properties:
        round:
          type: integer
        state:
          enum:
          - closed
          - open
          - planned
          - unplanned
        method:
          enum:
          - cut
          - fixed
          - swiss
        cut:
          anyOf:
          - type: integer
          - type: 'null'
        dealing:
          enum:
          - service
          - table
          description: '`"table"` by default.'
        hands:
          anyOf:
          - type: integer
          - type: 'null'
        setup:
          anyOf:
          - $ref: '#/components/schemas/Setup'
          - type: 'null'
        by_hand:
          type: boolean
          description: '`false` by default.'
        stale:
          type: boolean
          description: '`false` by default.'
        seed:
          anyOf:
          - type: string
          - type: 'null'
        clock:
          anyOf:
          - $ref: '#/components/schemas/ClockView'
          - type: 'null'
        decision:
          anyOf:
          - type: string
          - type: 'null'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableView'
        byes:
          type: array
          items:
            type: string
        absent:
          type: array
          items:
            type: string
        forfeits:
          type: array
          items:
            $ref: '#/components/schemas/Forfeit'
        night:
          type: boolean
          description: '`false` by default.'
      required:
      - round
      - state
      - method
      - cut
    ClockView:
      description: '`seconds_left` is negative after the bell. A table has its `extra_minutes`
        on top.'
      type: object
      properties:
        minutes:
          type: integer
        seconds_left:
          type: number
        running:
          type: boolean
        started:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - minutes
      - seconds_left
      - running
      - started
    TableView:
      description: '`players` are in the order of the draw, and `seats` says where
        each sits after any swap.


        `totals` is null while the standings are hidden.

        `empty_seats` are the places in `players` that stay empty. A table of three
        lists no fourth.

        At a club night `table` counts the games, and `room_table` is where this one
        is played.'
      type: object
      properties:
        table:
          type: integer
        players:
          type: array
          items:
            type: string
        seats:
          type: array
          items:
            type: integer
          description: '`[0,1,2,3]` by default.'
        empty_seats:
          type: array
          items:
            type: integer
        match:
          anyOf:
          - type: string
          - type: 'null'
        status:
          anyOf:
          - enum:
            - disputed
            - finished
            - flagged
            - missing
            - playing
            - void
          - type: 'null'
        hands:
          type: integer
          description: '`0` by default.'
        confirmed:
          type: boolean
          description: '`false` by default.'
        totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        extra_minutes:
          type: integer
          description: '`0` by default.'
        room_table:
          anyOf:
          - type: integer
          - type: 'null'
        ended:
          type: boolean
          description: '`false` by default.'
      required:
      - table
      - players
    Forfeit:
      type: object
      properties:
        step:
          type: integer
        player:
          type: string
        reason:
          type: string
      required:
      - step
      - player
      - reason
    Quality:
      type: object
      properties:
        repeat_meetings:
          type: integer
        team_meetings:
          type: integer
        seat_imbalance:
          type: integer
        bye_spread:
          type: integer
      required:
      - repeat_meetings
      - team_meetings
      - seat_imbalance
      - bye_spread
    SeatingWarning:
      description: '`players` would have been at another table, or on the other side
        of the cut.'
      type: object
      properties:
        round:
          type: integer
        kind:
          enum:
          - cut
          - seating
        players:
          type: array
          items:
            type: string
        message:
          type: string
      required:
      - round
      - kind
      - players
      - message
    Totals:
      description: '`points` and `score` take in byes and penalties. `provisional`
        results may yet change.'
      type: object
      properties:
        matches:
          type: integer
          description: '`0` by default.'
        points:
          type: number
          description: '`0` by default.'
        score:
          type: integer
          description: '`0` by default.'
        provisional:
          type: integer
          description: '`0` by default.'
        totals_only:
          type: integer
          description: '`0` by default.'
      required: []
    Figures:
      description: '`places` counts the firsts to fourths at a table. Totals alone
        give no `hands`.'
      type: object
      properties:
        places:
          type: array
          items:
            type: integer
        hands:
          $ref: '#/components/schemas/HandRecord'
      required:
      - places
      - hands
    HandRecord:
      description: '`win_rate` is of hands played. The other rates are of the wins
        whose pattern is known.'
      type: object
      properties:
        hands:
          type: integer
          description: '`0` by default.'
        wins:
          type: integer
          description: '`0` by default.'
        known_wins:
          type: integer
          description: '`0` by default.'
        baotou:
          type: integer
          description: '`0` by default.'
        floats:
          type: integer
          description: '`0` by default.'
        win_rate:
          anyOf:
          - type: number
          - type: 'null'
        baotou_rate:
          anyOf:
          - type: number
          - type: 'null'
        float_rate:
          anyOf:
          - type: number
          - type: 'null'
        best_hand:
          anyOf:
          - $ref: '#/components/schemas/BestHand'
          - type: 'null'
        liable_hands:
          type: integer
          description: '`0` by default.'
        liability_paid:
          type: integer
          description: '`0` by default.'
      required: []
    BestHand:
      type: object
      properties:
        match:
          type: string
        hand:
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
        multiplier:
          type: integer
        score:
          type: integer
      required:
      - match
      - hand
      - name
      - multiplier
      - score
    Rating:
      description: As it stood after the result of `result_id`, on `date`.
      type: object
      properties:
        date:
          type: string
          format: date
        result_id:
          type: string
        rating:
          type: integer
        provisional:
          type: boolean
      required:
      - date
      - result_id
      - rating
      - provisional
    Opponent:
      description: 'Of their `matches` together, the member was placed `ahead` in
        some and `behind` in some.


        `lead` is the member''s score in them, less the opponent''s.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        number:
          anyOf:
          - type: string
          - type: 'null'
        matches:
          type: integer
          description: '`0` by default.'
        ahead:
          type: integer
          description: '`0` by default.'
        behind:
          type: integer
          description: '`0` by default.'
        lead:
          type: integer
          description: '`0` by default.'
      required:
      - id
      - name
      - number
    Entry:
      description: '`player` is the id entered. There is no `rank` while it is `hidden`
        or a round is open.'
      type: object
      properties:
        event:
          type: string
        name:
          type: string
        kind:
          type: string
        player:
          type: string
        finished:
          type: boolean
        hidden:
          type: boolean
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        of:
          anyOf:
          - type: integer
          - type: 'null'
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
      required:
      - event
      - name
      - kind
      - player
      - finished
      - hidden
      - rank
      - of
    MemberResult:
      description: '`event` is null for a casual game, and `match` where there is
        no record to replay.


        `player` is the id that it was played under. Only the kind `played` has a
        `place`, among

        `players`. `others` names the rest of them, best placed first.'
      type: object
      properties:
        id:
          type: string
        date:
          type: string
          format: date
        kind:
          enum:
          - bye
          - forfeit
          - penalty
          - pending
          - played
          - void
        event:
          anyOf:
          - type: string
          - type: 'null'
        event_kind:
          anyOf:
          - type: string
          - type: 'null'
        event_name:
          anyOf:
          - type: string
          - type: 'null'
        match:
          anyOf:
          - type: string
          - type: 'null'
        player:
          type: string
        place:
          anyOf:
          - type: integer
          - type: 'null'
        players:
          type: integer
        points:
          type: number
        score:
          type: integer
        totals_only:
          type: boolean
        ended:
          type: boolean
        provisional:
          type: boolean
        others:
          type: array
          items:
            type: string
      required:
      - id
      - date
      - kind
      - event
      - event_kind
      - event_name
      - match
      - player
      - place
      - players
      - points
      - score
      - totals_only
      - ended
      - provisional
      - others
    NextTable:
      description: A casual game has no `event`. Whoever is `waiting` is in the event,
        with no table yet.
      type: object
      properties:
        kind:
          enum:
          - casual
          - night
          - tournament
        state:
          enum:
          - bye
          - planned
          - playing
          - waiting
        event:
          anyOf:
          - type: string
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        player:
          type: string
        round:
          anyOf:
          - type: integer
          - type: 'null'
        cut:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        match:
          anyOf:
          - type: string
          - type: 'null'
        sitters:
          type: array
          items:
            $ref: '#/components/schemas/Sitter'
      required:
      - kind
      - state
      - event
      - name
      - player
    Sitter:
      description: '`wind` is from 0 for East.'
      type: object
      properties:
        name:
          type: string
        wind:
          type: integer
        own:
          type: boolean
      required:
      - name
      - wind
      - own
    Member:
      description: '`matches` and `last_played` take in those who are `merged`. `links`
        counts those in use.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        number:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        spellings:
          type: array
          items:
            type: string
        merged:
          type: array
          items:
            $ref: '#/components/schemas/MergedMember'
        matches:
          type: integer
        last_played:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        links:
          type: integer
      required:
      - id
      - name
      - number
      - team
      - spellings
      - merged
      - matches
      - last_played
      - links
    MergedMember:
      description: '`into` is the member that they were merged into, who may have
        been merged in turn.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        number:
          anyOf:
          - type: string
          - type: 'null'
        into:
          type: string
      required:
      - id
      - name
      - number
      - into
    Double:
      description: Two who may be one person. The first has played more.
      type: object
      properties:
        members:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        reason:
          enum:
          - same_name
          - same_sound
          - variant
      required:
      - members
      - reason
    PlayerLink:
      type: object
      properties:
        token:
          type: string
        link:
          type: string
        player:
          type: string
        name:
          type: string
      required:
      - token
      - link
      - player
      - name
    ListedNight:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        date:
          type: string
          format: date
        closed:
          type: boolean
        published:
          type: boolean
        players:
          type: integer
      required:
      - id
      - name
      - date
      - closed
      - published
      - players
    Attendee:
      description: '`table` is where they are playing. One who has left may still
        be finishing a game.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        present:
          type: boolean
        table:
          anyOf:
          - type: integer
          - type: 'null'
        games:
          type: integer
      required:
      - id
      - name
      - present
      - table
      - games
    Game:
      description: '`number` counts the night''s games, and `table` is the one in
        the room.


        `players` are in the order of the draw. `totals` is null while the standings
        are hidden.'
      type: object
      properties:
        number:
          type: integer
        table:
          type: integer
        match:
          type: string
        players:
          type: array
          items:
            type: string
        status:
          anyOf:
          - enum:
            - disputed
            - finished
            - flagged
            - missing
            - playing
            - void
          - type: 'null'
        ended:
          type: boolean
        hands:
          type: integer
        totals:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
      required:
      - number
      - table
      - match
      - players
      - status
      - ended
      - hands
      - totals
    Proposed:
      description: '`players` are in seat order.


        Of their pairs, `met_this_season` met before tonight, and `met_tonight` tonight.'
      type: object
      properties:
        table:
          type: integer
        players:
          type: array
          items:
            type: string
        met_this_season:
          type: integer
        met_tonight:
          type: integer
      required:
      - table
      - players
      - met_this_season
      - met_tonight
    Invitee:
      description: '`names` are all that they go by, and `forms` are those simplified,
        in pinyin and as initials.


        `recent` is how many of the last 12 nights they came to.'
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        number:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        names:
          type: array
          items:
            type: string
        forms:
          type: array
          items:
            type: string
        recent:
          type: integer
      required:
      - id
      - name
      - number
      - team
      - names
      - forms
      - recent
    TableStarted:
      description: A night's next game, at this `table` in the room. The `waiting`
        were left without a seat.
      type: object
      properties:
        type:
          enum:
          - tablestarted
        match:
          type: string
          maxLength: 100
        players:
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 4
          minItems: 3
        table:
          type: integer
          minimum: 1
          maximum: 1000000
        waiting:
          type: array
          items:
            type: string
            maxLength: 100
          description: '`[]` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - match
      - players
      - table
      additionalProperties: false
    NamedPlayer:
      description: 'A name as `written`, and the `member` whom it is taken for. With
        none, it makes one.


        `name:WRITTEN` mends it, and `who:WRITTEN` gives a member''s id or `new`.
        `similar` are the

        members whose names sound like a newcomer''s.'
      type: object
      properties:
        written:
          type: string
        name:
          type: string
        member:
          anyOf:
          - type: string
          - type: 'null'
        member_name:
          anyOf:
          - type: string
          - type: 'null'
        similar:
          type: array
          items:
            $ref: '#/components/schemas/PreviewChoice'
        results:
          type: integer
        score:
          type: integer
      required:
      - written
      - name
      - member
      - member_name
      - similar
      - results
      - score
    OldResult:
      description: '`earlier` is what it corrects or resembles. `as:ID` says `new`
        or `correction`.


        Only a tournament''s has a `round`, a `table`, `hands` and `findings`.'
      type: object
      properties:
        id:
          type: string
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        players:
          type: array
          items:
            type: string
        scores:
          type: array
          items:
            type: integer
        imbalance:
          type: integer
        skipped:
          type: boolean
        outcome:
          anyOf:
          - enum:
            - correction
            - new
            - outdated
            - recorded
            - repeat
            - unclear
          - type: 'null'
        earlier:
          anyOf:
          - $ref: '#/components/schemas/EarlierResult'
          - type: 'null'
        round:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
        hands:
          type: array
          items:
            $ref: '#/components/schemas/PreviewHand'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
      required:
      - id
      - date
      - players
      - scores
      - imbalance
      - skipped
      - outcome
      - earlier
    EarlierResult:
      description: Where the file lacks it, answering `id` with `remove` strikes it
        out.
      type: object
      properties:
        id:
          type: string
        date:
          type: string
          format: date
        players:
          type: array
          items:
            type: string
        scores:
          type: array
          items:
            type: integer
      required:
      - id
      - date
      - players
      - scores
    Import:
      description: '`outcomes` counts what became of the file''s results, and `counted`
        those that count now

        under this import. `shared` of these would stay if it were taken back, since
        another has them.'
      type: object
      properties:
        id:
          type: string
        kind:
          enum:
          - ledger
          - old_tournament
        file_name:
          anyOf:
          - type: string
          - type: 'null'
        created:
          anyOf:
          - type: string
          - type: 'null'
        first:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        last:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        outcomes:
          type: object
          additionalProperties:
            type: integer
        unbalanced:
          type: integer
        new_members:
          type: integer
        counted:
          type: integer
        shared:
          type: integer
        tournament:
          anyOf:
          - type: string
          - type: 'null'
        withdrawn:
          anyOf:
          - type: string
          - type: 'null'
        replaced_by:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - kind
      - file_name
      - created
      - first
      - last
      - outcomes
      - unbalanced
      - new_members
      - counted
      - shared
      - tournament
      - withdrawn
      - replaced_by
    ImportedRow:
      description: '`recorded` has each player''s sum in that day''s matches, or null
        if they played in none.


        A `doubtful` row counts, provisionally. One that is `set_aside` does not.'
      type: object
      properties:
        id:
          type: integer
        import_id:
          type: string
        date:
          type: string
          format: date
        player_ids:
          type: array
          items:
            type: string
        players:
          type: array
          items:
            type: string
        scores:
          type: array
          items:
            type: integer
        recorded:
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        status:
          enum:
          - counted
          - doubtful
          - set_aside
      required:
      - id
      - import_id
      - date
      - player_ids
      - players
      - scores
      - recorded
      - status
    Discard:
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
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      - tile
      additionalProperties: false
    State:
      description: 'Lists of four are by seat. `hands` holds the known tiles, or null
        where none is;

        `concealed` counts them all. `claims[claimer][feeder]` counts toward liability.

        `phase` is what the seat in `last_mover` did last. `removed_by` is the step
        that took this

        one out of the record. `scores` is the official total so far of whoever sits
        in each seat,

        before penalties. `version` and `ended` are the whole match''s. `video_url`
        opens the match''s

        video at this step, which is `video` seconds in. `warnings` has each seat''s
        worst so far.'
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
          - $ref: '#/components/schemas/Late'
          - $ref: '#/components/schemas/Confirm'
          - $ref: '#/components/schemas/Evidence'
          - $ref: '#/components/schemas/Substitution'
          - $ref: '#/components/schemas/Photo'
          - $ref: '#/components/schemas/Recording'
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
              late: '#/components/schemas/Late'
              confirm: '#/components/schemas/Confirm'
              evidence: '#/components/schemas/Evidence'
              substitution: '#/components/schemas/Substitution'
              photo: '#/components/schemas/Photo'
              recording: '#/components/schemas/Recording'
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
          description: '`0` by default.'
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
          description: '`"before_deal"` by default.'
        last_mover:
          anyOf:
          - type: integer
          - type: 'null'
        wall:
          type: integer
          description: '`136` by default.'
        dice:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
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
        warnings:
          type: array
          items:
            anyOf:
            - enum:
              - serious
              - warning
            - type: 'null'
        empty_seat:
          anyOf:
          - type: integer
          - type: 'null'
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
        video:
          anyOf:
          - type: number
          - type: 'null'
        video_url:
          anyOf:
          - type: string
          - type: 'null'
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
    Match:
      description: 'Starts a match. `rules` is a preset''s name, or `preset` and overrides.


        `date` is the day of play.'
      type: object
      properties:
        type:
          enum:
          - match
        players:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: string
            maxLength: 100
        format:
          anyOf:
          - enum:
            - 1
          - type: 'null'
        rules:
          anyOf:
          - type: string
            maxLength: 100
          - type: object
            additionalProperties: true
          - type: 'null'
        base:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        title:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        player_ids:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            items:
              type: string
              maxLength: 100
          - type: 'null'
        dealing:
          enum:
          - service
          - table
          description: '`"table"` by default.'
        hands:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        time_limit:
          anyOf:
          - type: number
            minimum: 0.1
            maximum: 86400
          - type: 'null'
        date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - players
      additionalProperties: false
    Hand:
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
        commitment:
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[0-9a-fA-F]{64}$
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - dealer
      additionalProperties: false
    Shuffle:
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seed
      additionalProperties: false
    Dice:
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
          items:
            type: integer
            minimum: 1
            maximum: 6
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - dice
      additionalProperties: false
    Deal:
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
              maxItems: 34
            - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - hands
      additionalProperties: false
    Flip:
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - tile
      additionalProperties: false
    Draw:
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
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      additionalProperties: false
    Chi:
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
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      - tile
      - with
      additionalProperties: false
    Pung:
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      - tile
      additionalProperties: false
    Kong:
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
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      - kind
      additionalProperties: false
    Pass:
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      additionalProperties: false
    Win:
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
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - seat
      additionalProperties: false
    Exhausted:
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      additionalProperties: false
    Result:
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
        shape:
          anyOf:
          - enum:
            - seven_pairs
            - standard
            - ten_honours
          - type: 'null'
        quads:
          type: integer
          minimum: 0
          maximum: 99
          description: '`0` by default.'
        baotou:
          anyOf:
          - type: boolean
          - type: 'null'
        white:
          type: boolean
          description: '`false` by default.'
        wildcards:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 99
          - type: 'null'
        kongs:
          type: integer
          minimum: 0
          maximum: 99
          description: '`0` by default.'
        floats:
          type: integer
          minimum: 0
          maximum: 99
          description: '`0` by default.'
        replacement:
          anyOf:
          - type: boolean
          - type: 'null'
        links:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
              minimum: 0
              maximum: 3
          maxItems: 12
          description: '`[]` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - winner
      additionalProperties: false
    Score:
      description: 'What the table wrote down: a claim to check, never an input to
        scoring.


        `dealer` and `streak` are those that the table''s phone showed. `computed`
        says that the

        payments were the phone''s too, so that they prove nothing without the hand''s
        result.'
      type: object
      properties:
        type:
          enum:
          - score
        payments:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
        multiplier:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
          - type: 'null'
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
        computed:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - payments
      additionalProperties: false
    Incident:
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
        points:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      - kind
      additionalProperties: false
    End:
      description: 'Ends the match, with the totals that the table wrote down.


        `handed_in` says that the totals came apart from the hands, which may still
        be entered.'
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
            items:
              type: integer
              minimum: -1000000000000
              maximum: 1000000000000
          - type: 'null'
        handed_in:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
      required:
      - type
      additionalProperties: false
    Dispute:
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
        step:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        index:
          type: integer
          minimum: 0
          maximum: 50000
          description: '`0` by default.'
        photo:
          anyOf:
          - type: string
            maxLength: 64
            pattern: ^[0-9a-fA-F]{64}$
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - reason
      additionalProperties: false
    Ruling:
      description: 'A referee''s decision. `step` and `index` pin `hand`, whose number
        a correction can move.


        A `sanction` that excludes its player empties their seat from hand `empty_from`.

        `outcome` records what it changed when it was made. It is never an input to
        scoring.'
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
          - adopt_totals
          - amend
          - dead_hand
          - empty_seat
          - end_match
          - let_stand
          - penalty
          - revoke
          - sanction
          - swap_seats
          - void_hand
          - void_match
          - warning
        reason:
          type: string
          maxLength: 2000
        hand:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        step:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        index:
          type: integer
          minimum: 0
          maximum: 50000
          description: '`0` by default.'
        seat:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
        seats:
          anyOf:
          - type: array
            minItems: 2
            maxItems: 2
            items:
              type: integer
              minimum: 0
              maximum: 3
          - type: 'null'
        points:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000000
          - type: 'null'
        payments:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            items:
              type: integer
              minimum: -1000000000000
              maximum: 1000000000000
          - type: 'null'
        totals:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            items:
              type: integer
              minimum: -1000000000000
              maximum: 1000000000000
          - type: 'null'
        edits:
          type: array
          items:
            $ref: '#/components/schemas/Edit'
          maxItems: 100
          description: '`[]` by default.'
        finding:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        dispute:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        incident:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        evidence:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        ruling:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        later:
          type: array
          items:
            $ref: '#/components/schemas/LaterHand'
          maxItems: 50000
          description: '`[]` by default.'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        serious:
          type: boolean
          description: '`false` by default.'
        through:
          anyOf:
          - enum:
            - match
          - type: 'null'
        offence:
          anyOf:
          - enum:
            - call_withdrawn
            - cheating
            - defying_referee
            - false_win
            - late
            - late_over_10
            - late_over_15
            - not_called_aloud
            - others_tiles_exposed
            - out_of_order
            - own_tiles_knocked_over
            - own_tiles_shown
            - passing_information
            - unsporting_conduct
            - wall_wrecked
            - win_withdrawn
            - wrong_draw
            - wrong_draw_kept
            - wrong_draw_mattered
            - wrong_meld
            - wrong_meld_played_on
            - wrong_tile_count
            - wrong_tile_count_on_purpose
          - type: 'null'
        sanction:
          anyOf:
          - $ref: '#/components/schemas/Sanction'
          - type: 'null'
        empty_from:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - kind
      - reason
      additionalProperties: false
    Edit:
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
          description: '`0` by default.'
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
          description: '`[]` by default.'
      required:
      - op
      - step
      additionalProperties: false
    LaterHand:
      description: 'What a ruling decides for a hand that follows the one it corrects.


        The hand that starts at `step` and `index` keeps the `kept` payments, or without
        them is priced

        anew, under `dealer` if one is given.'
      type: object
      properties:
        step:
          type: integer
          minimum: 1
          maximum: 1000000
        index:
          type: integer
          minimum: 0
          maximum: 50000
          description: '`0` by default.'
        kept:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            items:
              type: integer
              minimum: -1000000000000
              maximum: 1000000000000
          - type: 'null'
        dealer:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
      required:
      - step
      additionalProperties: false
    Outcome:
      description: How a match's official figures changed. `more_hands` changed too,
        and are not listed.
      type: object
      properties:
        totals_before:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000000000
            maximum: 1000000000000000000
        totals:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000000000
            maximum: 1000000000000000000
        hands:
          type: array
          items:
            $ref: '#/components/schemas/ChangedHand'
          maxItems: 32
          description: '`[]` by default.'
        more_hands:
          type: integer
          minimum: 0
          maximum: 50000
          description: '`0` by default.'
      required:
      - totals_before
      - totals
      additionalProperties: false
    ChangedHand:
      description: '`before` is null for a hand that was put in, and `after` for one
        that was taken out.'
      type: object
      properties:
        hand:
          type: integer
          minimum: 1
          maximum: 1000000
        before:
          anyOf:
          - $ref: '#/components/schemas/HandFigures'
          - type: 'null'
        after:
          anyOf:
          - $ref: '#/components/schemas/HandFigures'
          - type: 'null'
      required:
      - hand
      - before
      - after
      additionalProperties: false
    HandFigures:
      description: What counts for a hand. Each seat here is a place in the match's
        `players`.
      type: object
      properties:
        payments:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000000000
            maximum: 1000000000000000000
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
        winner:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
        multiplier:
          type: integer
          minimum: -1000000000000000000
          maximum: 1000000000000000000
          description: '`0` by default.'
        liable:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 3
          maxItems: 3
          description: '`[]` by default.'
        voided:
          type: boolean
          description: '`false` by default.'
      required:
      - payments
      additionalProperties: false
    Undo:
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - steps
      additionalProperties: false
    Late:
      description: Marks entries that arrived after the match's round had closed.
      type: object
      properties:
        type:
          enum:
          - late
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
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - steps
      additionalProperties: false
    Confirm:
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
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      additionalProperties: false
    Evidence:
      description: 'A second record of the same match. It never counts by itself.


        `players` says which of the match''s players sits in each of its seats. Without
        that, its seats

        are the match''s own.'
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
        first_hand:
          type: integer
          minimum: 1
          maximum: 1000000
          description: '`1` by default.'
        players:
          anyOf:
          - type: array
            minItems: 4
            maxItems: 4
            items:
              type: integer
              minimum: 0
              maximum: 3
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - events
      additionalProperties: false
    Substitution:
      description: 'From `hand` on, `name` plays for the player listed at `seat`.
        If `credited`, the seat''s

        whole result becomes theirs.'
      type: object
      properties:
        type:
          enum:
          - substitution
        seat:
          type: integer
          minimum: 0
          maximum: 3
        name:
          type: string
          maxLength: 100
        hand:
          type: integer
          minimum: 1
          maximum: 1000000
        player_id:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        credited:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - seat
      - name
      - hand
      additionalProperties: false
    Photo:
      description: 'A picture of `hand`, for the `ruling` at that step, or with neither
        of the paper sheet.


        `step` and `index` pin a hand that had begun, whose number a correction can
        move.'
      type: object
      properties:
        type:
          enum:
          - photo
        sha256:
          type: string
          maxLength: 64
          pattern: ^[0-9a-f]{64}$
        hand:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        ruling:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        step:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        index:
          type: integer
          minimum: 0
          maximum: 50000
          description: '`0` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - sha256
      additionalProperties: false
    Jumping:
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
    PastEntry:
      description: 'What one request added and still stands, at `steps`. It left `version`
        and `hash`.


        `event` is its chief event of play, and null for a ruling, say. `wildcard`
        is that of its

        `hand`. `undoable` play is the caller''s own, and `undo_refusal` says why
        it is too late.'
      type: object
      properties:
        steps:
          type: array
          items:
            type: integer
        version:
          type: integer
        hash:
          type: string
        hand:
          type: integer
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
        event:
          anyOf:
          - anyOf:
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
          - type: 'null'
        words:
          type: string
        at:
          type: string
        undoable:
          type: boolean
        undo_refusal:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - steps
      - version
      - hash
      - hand
      - wildcard
      - event
      - words
      - at
      - undoable
      - undo_refusal
    HandChange:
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
    CellMistake:
      type: object
      properties:
        hand:
          type: integer
        cell:
          anyOf:
          - type: string
          - type: 'null'
        cause:
          type: string
      required:
      - hand
      - cell
      - cause
    replays.views.sheet_columns.Column:
      description: '`name` gets the result, and `seat` is the next hand''s.


        `occupants` says who plays from which hand, and is empty if `name` plays throughout.

        From hand `empty_from` on, nobody does.'
      type: object
      properties:
        name:
          type: string
        seat:
          type: integer
        occupants:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
        empty_from:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - name
      - seat
      - occupants
      - empty_from
    Occupant:
      type: object
      properties:
        name:
          type: string
        first_hand:
          type: integer
      required:
      - name
      - first_hand
    SheetTotals:
      description: 'By column and before penalties. `of_hands` adds up the `hands`
        that are finished.


        `is_open` says whether a sheet''s totals can still be typed in, and `is_adopted`
        whether a

        referee has set those that count.'
      type: object
      properties:
        counted:
          type: array
          items:
            type: integer
        written:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        of_hands:
          type: array
          items:
            type: integer
        hands:
          type: integer
        has_ruled_hands:
          type: boolean
        is_adopted:
          type: boolean
        is_open:
          type: boolean
      required:
      - counted
      - written
      - of_hands
      - hands
      - has_ruled_hands
      - is_adopted
      - is_open
    TableSheet:
      type: object
      properties:
        table:
          type: integer
        match:
          type: string
        version:
          type: integer
        ended:
          type: boolean
        columns:
          type: array
          items:
            $ref: '#/components/schemas/replays.views.sheet_columns.Column'
        totals:
          $ref: '#/components/schemas/SheetTotals'
      required:
      - table
      - match
      - version
      - ended
      - columns
      - totals
    AttachedPhoto:
      description: 'A ruling''s photo has the ruling''s `hand`, if any. With neither,
        it is of the paper sheet.


        `withheld` keeps it from the players until its hand is over.'
      type: object
      properties:
        step:
          type: integer
        sha256:
          type: string
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        ruling:
          anyOf:
          - type: integer
          - type: 'null'
        by:
          anyOf:
          - type: string
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        withheld:
          type: boolean
      required:
      - step
      - sha256
      - hand
      - ruling
      - by
      - at
      - withheld
    ReviewedPlayer:
      description: '`split` sums the `hands` whose record shows all of the player''s
        turns.'
      type: object
      properties:
        name:
          type: string
        decisions:
          type: integer
        mistakes:
          type: integer
        hands:
          type: integer
        split:
          anyOf:
          - $ref: '#/components/schemas/Split'
          - type: 'null'
        costliest:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedDecision'
      required:
      - name
      - decisions
      - mistakes
      - hands
      - split
      - costliest
    Split:
      description: '`deal` + `draws` + `play` = `result`, in points.


        `deal` is what the starting tiles were worth, `play` is minus the cost of
        every decision, and

        `draws` is the rest: what the wall and the other seats brought.'
      type: object
      properties:
        result:
          type: integer
        deal:
          type: number
        draws:
          type: number
        play:
          type: number
      required:
      - result
      - deal
      - draws
      - play
    ReviewedDecision:
      description: '`cost` is the points that `played` gave up. One `too_close` to
        call is no `mistake`.


        `player` is a place in the match''s list. `choices` has the best first.'
      type: object
      properties:
        hand:
          type: integer
        step:
          type: integer
        index:
          type: integer
        seat:
          type: integer
        player:
          type: integer
        played:
          anyOf:
          - $ref: '#/components/schemas/Discard'
          - $ref: '#/components/schemas/Chi'
          - $ref: '#/components/schemas/Pung'
          - $ref: '#/components/schemas/Kong'
          - $ref: '#/components/schemas/Pass'
          - $ref: '#/components/schemas/Win'
          discriminator:
            propertyName: type
            mapping:
              discard: '#/components/schemas/Discard'
              chi: '#/components/schemas/Chi'
              pung: '#/components/schemas/Pung'
              kong: '#/components/schemas/Kong'
              pass: '#/components/schemas/Pass'
              win: '#/components/schemas/Win'
        best:
          anyOf:
          - $ref: '#/components/schemas/Discard'
          - $ref: '#/components/schemas/Chi'
          - $ref: '#/components/schemas/Pung'
          - $ref: '#/components/schemas/Kong'
          - $ref: '#/components/schemas/Pass'
          - $ref: '#/components/schemas/Win'
          discriminator:
            propertyName: type
            mapping:
              discard: '#/components/schemas/Discard'
              chi: '#/components/schemas/Chi'
              pung: '#/components/schemas/Pung'
              kong: '#/components/schemas/Kong'
              pass: '#/components/schemas/Pass'
              win: '#/components/schemas/Win'
        played_name:
          type: string
        best_name:
          type: string
        cost:
          type: number
        too_close:
          type: boolean
        mistake:
          type: boolean
        reason:
          anyOf:
          - type: string
          - type: 'null'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/ValuedChoice'
      required:
      - hand
      - step
      - index
      - seat
      - player
      - played
      - best
      - played_name
      - best_name
      - cost
      - too_close
      - mistake
      - reason
      - choices
    ValuedChoice:
      description: '`points` is the expected payment after this move, and `chance`
        that of winning the hand.'
      type: object
      properties:
        move:
          anyOf:
          - $ref: '#/components/schemas/Discard'
          - $ref: '#/components/schemas/Chi'
          - $ref: '#/components/schemas/Pung'
          - $ref: '#/components/schemas/Kong'
          - $ref: '#/components/schemas/Pass'
          - $ref: '#/components/schemas/Win'
          discriminator:
            propertyName: type
            mapping:
              discard: '#/components/schemas/Discard'
              chi: '#/components/schemas/Chi'
              pung: '#/components/schemas/Pung'
              kong: '#/components/schemas/Kong'
              pass: '#/components/schemas/Pass'
              win: '#/components/schemas/Win'
        name:
          type: string
        points:
          type: number
        chance:
          type: number
      required:
      - move
      - name
      - points
      - chance
    HandSplits:
      description: A hand's splits by listed player.
      type: object
      properties:
        hand:
          type: integer
        splits:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Split'
            - type: 'null'
      required:
      - hand
      - splits
    ReviewSums:
      description: '`deal`, `draws` and `play` are in points, and add up to the score
        of these `hands`.'
      type: object
      properties:
        hands:
          type: integer
        decisions:
          type: integer
        mistakes:
          type: integer
        deal:
          type: number
        draws:
          type: number
        play:
          type: number
      required:
      - hands
      - decisions
      - mistakes
      - deal
      - draws
      - play
    ReviewedMatch:
      type: object
      properties:
        match:
          type: string
        date:
          type: string
          format: date
        sums:
          $ref: '#/components/schemas/ReviewSums'
      required:
      - match
      - date
      - sums
    KnownPlayer:
      description: A member, with the `tag` and `team` of their last entry if they
        have had one.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        tag:
          anyOf:
          - type: string
          - type: 'null'
        team:
          anyOf:
          - type: string
          - type: 'null'
        tournaments:
          type: integer
      required:
      - id
      - name
      - tag
      - team
      - tournaments
    Appearance:
      description: '`player` is the id that they were entered under, which a merge
        does not change.'
      type: object
      properties:
        tournament:
          type: string
        name:
          type: string
        created:
          anyOf:
          - type: string
          - type: 'null'
        finished:
          type: boolean
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        of:
          type: integer
        points:
          type: number
        score:
          type: integer
        player:
          type: string
      required:
      - tournament
      - name
      - created
      - finished
      - rank
      - of
      - points
      - score
      - player
    Appointment:
      description: Where a player is in one round. `seat` is the drawn one, and `table`
        is null for a bye.
      type: object
      properties:
        round:
          type: integer
        state:
          type: string
        seat:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - $ref: '#/components/schemas/TableView'
          - type: 'null'
        names:
          type: array
          items:
            type: string
      required:
      - round
      - state
      - seat
      - table
      - names
    Standing:
      description: '`points` rounds `exact_points`. Last, with no `rank`, come fillers,
        the disqualified, and

        stand-ins and withdrawn players who have no result.'
      type: object
      properties:
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        player:
          type: string
        number:
          type: integer
        name:
          type: string
        team:
          anyOf:
          - type: string
          - type: 'null'
        points:
          type: number
        exact_points:
          type: string
        score:
          type: integer
        decided_by:
          anyOf:
          - enum:
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - opponents
            - points
            - score
          - enum:
            - cut
            - final_points
            - final_score
          - type: 'null'
        provisional:
          type: boolean
        places:
          type: array
          items:
            type: integer
        penalty_points:
          type: number
        penalty_score:
          type: integer
        made_cut:
          type: boolean
        filler:
          type: boolean
        withdrawn:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/replays.tournament.tallies.Line'
      required:
      - rank
      - player
      - number
      - name
      - team
      - points
      - exact_points
      - score
      - decided_by
      - provisional
      - places
      - penalty_points
      - penalty_score
      - made_cut
      - filler
      - withdrawn
      - rounds
    replays.tournament.tallies.Line:
      description: One player's round. `score` is after the match's penalties; `pending`
        has no result yet.
      type: object
      properties:
        round:
          type: integer
        kind:
          enum:
          - bye
          - forfeit
          - pending
          - played
          - void
        table:
          anyOf:
          - type: integer
          - type: 'null'
        place:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: number
          description: '`0` by default.'
        score:
          type: integer
          description: '`0` by default.'
      required:
      - round
      - kind
    Overview:
      description: '`round` is the latest opened, and `you` the caller''s player id.


        `revision` changes whenever anything but the clock''s reading does, standings
        included.'
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        revision:
          type: string
        now:
          type: string
        setup:
          $ref: '#/components/schemas/Setup'
        round:
          type: integer
        finished:
          type: boolean
        standings_hidden:
          type: boolean
        edition:
          anyOf:
          - type: integer
          - type: 'null'
        you:
          anyOf:
          - type: string
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
        casual:
          type: array
          items:
            type: string
        quality:
          anyOf:
          - $ref: '#/components/schemas/Quality'
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/SeatingWarning'
      required:
      - id
      - version
      - revision
      - now
      - setup
      - round
      - finished
      - standings_hidden
      - edition
      - you
      - players
      - rounds
      - casual
      - quality
      - warnings
    PracticeGame:
      type: object
      properties:
        id:
          type: string
        created:
          type: string
        ended:
          type: boolean
        finished_hands:
          type: integer
        score:
          type: integer
      required:
      - id
      - created
      - ended
      - finished_hands
      - score
    Authorship:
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
    Explanation:
      description: '`slip` is the likeliest single change that gives the table''s
        figure, where that differs.


        `why` says why the winning tiles are not baotou.'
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
        why:
          anyOf:
          - $ref: '#/components/schemas/Diagnosis'
          - type: 'null'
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
    Liability:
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
      type: object
      properties:
        code:
          type: string
        text:
          type: string
      required:
      - code
      - text
    LaterChoice:
      description: '`kept` is what counts now. `repriced` is null where the record
        gives no other figure.'
      type: object
      properties:
        hand:
          type: integer
        kept:
          $ref: '#/components/schemas/Price'
        repriced:
          anyOf:
          - $ref: '#/components/schemas/Price'
          - type: 'null'
      required:
      - hand
      - kept
      - repriced
    Price:
      description: By seat.
      type: object
      properties:
        dealer:
          anyOf:
          - type: integer
          - type: 'null'
        streak:
          anyOf:
          - type: integer
          - type: 'null'
        payments:
          type: array
          items:
            type: integer
      required:
      - dealer
      - streak
      - payments
    Repeated:
      description: A sanction or a tournament's penalty that the player already has.
      type: object
      properties:
        words:
          type: string
        by:
          anyOf:
          - type: string
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - words
      - by
      - at
    ListedSeason:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        from:
          type: string
          format: date
        to:
          type: string
          format: date
        published:
          type: boolean
      required:
      - id
      - name
      - from
      - to
      - published
    Terms:
      description: 'A season takes in the days from `first` to `last`, both included.


        `weights` multiply points and score. A key is an event''s id, or else one
        of the kinds

        `tournament`, `night`, `ledger` and `casual`. A weight of 0 leaves the results
        out.

        `teams` gives each player''s team. Without it, they play for their present
        team as members.'
      type: object
      properties:
        name:
          type: string
          maxLength: 80
          minLength: 1
          pattern: \S
        from:
          type: string
          format: date
        to:
          type: string
          format: date
        ranked_by:
          type: array
          items:
            enum:
            - average
            - average_place
            - average_points
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - matches
            - opponents
            - points
            - score
          maxItems: 13
          minItems: 1
          description: '`["points","score"]` by default.'
        best:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: 'null'
        min_matches:
          type: integer
          minimum: 0
          maximum: 100000
          description: '`0` by default.'
        attendance_points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          description: '`0` by default.'
        weights:
          type: object
          propertyNames:
            maxLength: 100
          additionalProperties:
            anyOf:
            - type: integer
              minimum: -1000000
              maximum: 1000000
            - type: number
              minimum: -1000000
              maximum: 1000000
            - type: string
              pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          maxProperties: 2000
        team_best:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 100000
          - type: 'null'
        teams:
          anyOf:
          - type: object
            propertyNames:
              maxLength: 100
            additionalProperties:
              type: string
              maxLength: 80
              minLength: 1
              pattern: \S
            maxProperties: 5000
          - type: 'null'
        published:
          type: boolean
          description: '`false` by default.'
      required:
      - name
      - from
      - to
      additionalProperties: false
    SeasonEventView:
      description: '`date` is its first day in the season. All casual games are one
        event, whose id is `casual`.


        `matches` counts a ledger''s rows too.'
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        name:
          anyOf:
          - type: string
          - type: 'null'
        date:
          type: string
          format: date
        matches:
          type: integer
        weight:
          type: number
        hidden:
          type: boolean
        provisional:
          type: boolean
      required:
      - id
      - kind
      - name
      - date
      - matches
      - weight
      - hidden
      - provisional
    SeasonFinal:
      type: object
      properties:
        tournament:
          type: string
        name:
          type: string
      required:
      - tournament
      - name
    DoubtfulDay:
      description: These `players` have a ledger's row that may be the same play as
        their matches that day.
      type: object
      properties:
        date:
          type: string
          format: date
        players:
          type: array
          items:
            type: string
      required:
      - date
      - players
    SeasonStanding:
      description: 'Last, with no `rank`, come those who have played too few `matches`.


        `counted` of the matches are in the figures. `points` rounds `exact_points`,
        and has

        `attendance_points` for `days` of play in it. `score` is whole unless a weight
        divides it.

        `places` counts firsts to fourths.'
      type: object
      properties:
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        player:
          type: string
        name:
          type: string
        team:
          anyOf:
          - type: string
          - type: 'null'
        matches:
          type: integer
        counted:
          type: integer
        days:
          type: integer
        points:
          type: number
        exact_points:
          type: string
        attendance_points:
          type: number
        score:
          anyOf:
          - type: integer
          - type: number
        exact_score:
          type: string
        average:
          anyOf:
          - type: number
          - type: 'null'
        average_points:
          anyOf:
          - type: number
          - type: 'null'
        average_place:
          anyOf:
          - type: number
          - type: 'null'
        places:
          type: array
          items:
            type: integer
        decided_by:
          anyOf:
          - enum:
            - average
            - average_place
            - average_points
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - matches
            - opponents
            - points
            - score
          - type: 'null'
        provisional:
          type: boolean
        rating:
          anyOf:
          - type: integer
          - type: 'null'
        rating_provisional:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - rank
      - player
      - name
      - team
      - matches
      - counted
      - days
      - points
      - exact_points
      - attendance_points
      - score
      - exact_score
      - average
      - average_points
      - average_place
      - places
      - decided_by
      - provisional
    SeasonTeam:
      type: object
      properties:
        rank:
          type: integer
        team:
          type: string
        points:
          type: number
        exact_points:
          type: string
        score:
          anyOf:
          - type: integer
          - type: number
        provisional:
          type: boolean
        players:
          type: array
          items:
            type: string
      required:
      - rank
      - team
      - points
      - exact_points
      - score
      - provisional
      - players
    SeasonLine:
      description: One result. `points` and `score` are after its `weight`.
      type: object
      properties:
        date:
          type: string
          format: date
        event:
          anyOf:
          - type: string
          - type: 'null'
        event_name:
          anyOf:
          - type: string
          - type: 'null'
        match:
          anyOf:
          - type: string
          - type: 'null'
        kind:
          enum:
          - bye
          - forfeit
          - penalty
          - pending
          - played
          - void
        place:
          anyOf:
          - type: integer
          - type: 'null'
        players:
          type: integer
        weight:
          type: number
        points:
          type: number
        score:
          anyOf:
          - type: integer
          - type: number
        counted:
          type: boolean
        totals_only:
          type: boolean
        provisional:
          type: boolean
      required:
      - date
      - event
      - event_name
      - match
      - kind
      - place
      - players
      - weight
      - points
      - score
      - counted
      - totals_only
      - provisional
    SeasonEditionSummary:
      description: It is `outdated`, and so no longer `final`, once the table has
        come out otherwise.
      type: object
      properties:
        number:
          type: integer
        at:
          anyOf:
          - type: string
          - type: 'null'
        final:
          type: boolean
        outdated:
          type: boolean
        engine:
          type: integer
      required:
      - number
      - at
      - final
      - outdated
      - engine
    events.season.Placing:
      description: '`points` and `score` are exact.'
      type: object
      properties:
        player:
          type: string
          maxLength: 100
        name:
          type: string
        team:
          anyOf:
          - type: string
          - type: 'null'
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        matches:
          type: integer
        points:
          type: string
        score:
          type: string
        provisional:
          type: boolean
      required:
      - player
      - name
      - team
      - rank
      - matches
      - points
      - score
      - provisional
      additionalProperties: false
    TeamStanding:
      description: '`players` are the members who count.'
      type: object
      properties:
        rank:
          type: integer
        team:
          type: string
        points:
          type: number
        exact_points:
          type: string
        score:
          type: integer
        provisional:
          type: boolean
        players:
          type: array
          items:
            type: string
      required:
      - rank
      - team
      - points
      - exact_points
      - score
      - provisional
      - players
    Reconciliation:
      description: '`total` is every row''s score, fillers too. `unexplained` is `total`
        less the adjustments.'
      type: object
      properties:
        balanced:
          type: boolean
        total:
          type: integer
        unexplained:
          type: integer
        adjustments:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
        imbalances:
          type: array
          items:
            $ref: '#/components/schemas/Imbalance'
      required:
      - balanced
      - total
      - unexplained
      - adjustments
      - imbalances
    Adjustment:
      description: What a player gained or lost with nobody on the other side. `step`
        names a penalty.
      type: object
      properties:
        kind:
          enum:
          - bye
          - match_penalty
          - penalty
        round:
          type: integer
        player:
          type: string
        score:
          type: integer
        points:
          type: number
          description: '`0` by default.'
        match:
          anyOf:
          - type: string
          - type: 'null'
        step:
          anyOf:
          - type: integer
          - type: 'null'
        reason:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - kind
      - round
      - player
      - score
    Imbalance:
      description: A table whose own figures do not sum to zero.
      type: object
      properties:
        round:
          type: integer
        table:
          type: integer
        match:
          type: string
        score:
          type: integer
      required:
      - round
      - table
      - match
      - score
    EditionSummary:
      description: The latest is `outdated`, and so `provisional`, while late records
        await the next.
      type: object
      properties:
        number:
          type: integer
        round:
          type: integer
        cause:
          enum:
          - engine
          - forfeit
          - penalty
          - record
          - roster
          - round_closed
          - ruling
          - setup
        at:
          anyOf:
          - type: string
          - type: 'null'
        provisional:
          type: boolean
        outdated:
          type: boolean
        engine:
          type: integer
        why:
          type: string
      required:
      - number
      - round
      - cause
      - at
      - provisional
      - outdated
      - engine
      - why
    EditionChanges:
      description: '`decisions` are the tournament''s own. `sentences` say all of
        it, and who sat otherwise.'
      type: object
      properties:
        decisions:
          type: array
          items:
            type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableChange'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        sentences:
          type: array
          items:
            type: string
      required:
      - decisions
      - tables
      - moves
      - sentences
    TableChange:
      description: '`figures` are by player, in the order of the match''s `players`.'
      type: object
      properties:
        round:
          type: integer
        table:
          type: integer
        match:
          type: string
        figures:
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: 'null'
        sentences:
          type: array
          items:
            type: string
      required:
      - round
      - table
      - match
      - figures
      - sentences
    Move:
      description: '`before` or `after` is null where the player had, or has, no row.'
      type: object
      properties:
        player:
          type: string
        before:
          anyOf:
          - $ref: '#/components/schemas/events.tournament.Placing'
          - type: 'null'
        after:
          anyOf:
          - $ref: '#/components/schemas/events.tournament.Placing'
          - type: 'null'
      required:
      - player
      - before
      - after
    events.tournament.Placing:
      type: object
      properties:
        player:
          type: string
          maxLength: 100
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: string
        score:
          type: integer
        decided_by:
          anyOf:
          - enum:
            - best_match
            - fewest_penalties
            - first_places
            - head_to_head
            - last_round
            - lot
            - opponents
            - points
            - score
          - enum:
            - cut
            - final_points
            - final_score
          - type: 'null'
        provisional:
          type: boolean
      required:
      - player
      - rank
      - points
      - score
      - decided_by
      - provisional
      additionalProperties: false
    Pin:
      type: object
      properties:
        match:
          type: string
          maxLength: 100
        version:
          type: integer
          minimum: 1
          maximum: 1000000
        hash:
          type: string
          maxLength: 64
          pattern: ^[0-9a-fA-F]{64}$
      required:
      - match
      - version
      - hash
      additionalProperties: false
    LogRow:
      description: '`step` is in `match`, or without one in the tournament. `words`
        says the sanction.


        `round` is 0 for what belongs to none.'
      type: object
      properties:
        player:
          anyOf:
          - type: string
          - type: 'null'
        name:
          type: string
        round:
          type: integer
        table:
          anyOf:
          - type: integer
          - type: 'null'
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        where:
          type: string
        match:
          anyOf:
          - type: string
          - type: 'null'
        step:
          type: integer
        offence:
          anyOf:
          - enum:
            - call_withdrawn
            - cheating
            - defying_referee
            - false_win
            - late
            - late_over_10
            - late_over_15
            - not_called_aloud
            - others_tiles_exposed
            - out_of_order
            - own_tiles_knocked_over
            - own_tiles_shown
            - passing_information
            - unsporting_conduct
            - wall_wrecked
            - win_withdrawn
            - wrong_draw
            - wrong_draw_kept
            - wrong_draw_mattered
            - wrong_meld
            - wrong_meld_played_on
            - wrong_tile_count
            - wrong_tile_count_on_purpose
          - type: 'null'
        offence_name:
          anyOf:
          - type: string
          - type: 'null'
        clause:
          anyOf:
          - type: string
          - type: 'null'
        parts:
          anyOf:
          - $ref: '#/components/schemas/Sanction'
          - type: 'null'
        words:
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
        revoked:
          type: boolean
      required:
      - player
      - name
      - round
      - where
      - step
      - words
      - reason
      - by
      - at
      - revoked
    Reaudited:
      description: The matches whose figures came out otherwise, and the streams whose
        chains are broken.
      type: object
      properties:
        type:
          enum:
          - reaudited
        job:
          type: string
          maxLength: 100
        matches:
          type: integer
        changed:
          type: array
          items:
            type: string
            maxLength: 100
          description: '`[]` by default.'
        damaged:
          type: array
          items:
            type: string
            maxLength: 100
          description: '`[]` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - job
      - matches
      additionalProperties: false
    Card:
      description: '`seats` are in the order of the draw, and each is good for this
        match only.'
      type: object
      properties:
        table:
          anyOf:
          - type: integer
          - type: 'null'
        match:
          type: string
        recorder:
          $ref: '#/components/schemas/Link'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/PlayerLink'
      required:
      - table
      - match
      - recorder
      - seats
    Link:
      description: '`link` is relative, because only the caller knows an address that
        phones can reach.'
      type: object
      properties:
        token:
          type: string
        link:
          type: string
      required:
      - token
      - link
    Listed:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        created:
          type: string
        published:
          type: boolean
        finished:
          type: boolean
      required:
      - id
      - name
      - created
      - published
      - finished
    Configured:
      description: Starts the stream, or replaces the setup. Only `rescore` reprices
        the opened rounds.
      type: object
      properties:
        type:
          enum:
          - configured
        setup:
          $ref: '#/components/schemas/Setup'
        rescore:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - setup
      additionalProperties: false
    Entered:
      description: 'Adds a player or corrects their entry. `tag` is what the club
        tells namesakes apart by.


        A `stand_in` only substitutes, and no plan seats them.'
      type: object
      properties:
        type:
          enum:
          - entered
        player:
          type: string
          maxLength: 100
        name:
          type: string
          maxLength: 80
          minLength: 1
          pattern: \S
        team:
          anyOf:
          - type: string
            maxLength: 80
            minLength: 1
            pattern: \S
          - type: 'null'
        tag:
          anyOf:
          - type: string
            maxLength: 80
            minLength: 1
            pattern: \S
          - type: 'null'
        filler:
          type: boolean
          description: '`false` by default.'
        stand_in:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      - name
      additionalProperties: false
    Removed:
      description: Strikes out an entry that has no result. The others keep their
        numbers.
      type: object
      properties:
        type:
          enum:
          - removed
        player:
          type: string
          maxLength: 100
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      additionalProperties: false
    Withdrew:
      description: Out of all unopened rounds. Results stay, but a disqualified player
        has no rank.
      type: object
      properties:
        type:
          enum:
          - withdrew
        player:
          type: string
          maxLength: 100
        reason:
          type: string
          maxLength: 2000
          description: '`""` by default.'
        disqualified:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      additionalProperties: false
    Returned:
      type: object
      properties:
        type:
          enum:
          - returned
        player:
          type: string
          maxLength: 100
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      additionalProperties: false
    Suspended:
      description: A ruling in `match` suspends the player or, once `lifted`, no longer
        does.
      type: object
      properties:
        type:
          enum:
          - suspended
        player:
          type: string
          maxLength: 100
        match:
          type: string
          maxLength: 100
        lifted:
          type: boolean
          description: '`false` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      - match
      additionalProperties: false
    Planned:
      description: Replaces the seating of every round from the recipe's on.
      type: object
      properties:
        type:
          enum:
          - planned
        recipe:
          $ref: '#/components/schemas/Recipe'
        seatings:
          type: array
          items:
            $ref: '#/components/schemas/Seating'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - recipe
      - seatings
      additionalProperties: false
    Recipe:
      description: With the earlier rounds, all that a plan depends on. Only `fixed`
        ignores players' order.
      type: object
      properties:
        method:
          enum:
          - cut
          - fixed
          - swiss
        seed:
          type: string
          maxLength: 100
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        players:
          type: array
          items:
            type: string
            maxLength: 100
        rounds:
          type: integer
          minimum: 1
          maximum: 1000000
          description: '`1` by default.'
        places:
          type: integer
          minimum: 1
          maximum: 1000000
          description: '`4` by default.'
        teams:
          type: array
          items:
            type: array
            minItems: 2
            maxItems: 2
            items:
              type: string
              maxLength: 100
          description: '`[]` by default.'
        shuffled:
          type: boolean
          description: '`false` by default.'
        tables_of_three:
          type: boolean
          description: '`false` by default.'
      required:
      - method
      - seed
      - round
      - players
      additionalProperties: false
    Seating:
      description: 'Each table is in seat order, and one of three has no North.


        The `absent` were left out by hand, and score nothing.'
      type: object
      properties:
        tables:
          type: array
          items:
            type: array
            items:
              type: string
              maxLength: 100
            maxItems: 4
            minItems: 3
        byes:
          type: array
          items:
            type: string
            maxLength: 100
          description: '`[]` by default.'
        absent:
          type: array
          items:
            type: string
            maxLength: 100
          description: '`[]` by default.'
      required:
      - tables
      additionalProperties: false
    Reseated:
      type: object
      properties:
        type:
          enum:
          - reseated
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seating:
          $ref: '#/components/schemas/Seating'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - seating
      additionalProperties: false
    Opened:
      description: '`matches` has one id for each table.'
      type: object
      properties:
        type:
          enum:
          - opened
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        matches:
          type: array
          items:
            type: string
            maxLength: 100
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - matches
      additionalProperties: false
    Cancelled:
      description: Takes back the opening of a round in which nothing was played.
      type: object
      properties:
        type:
          enum:
          - cancelled
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        reason:
          type: string
          maxLength: 2000
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - reason
      additionalProperties: false
    Timed:
      description: '`extend` adds `minutes` for one `table`, or for all.'
      type: object
      properties:
        type:
          enum:
          - timed
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        action:
          enum:
          - extend
          - pause
          - start
        minutes:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1440
          - type: 'null'
        table:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        uptime:
          anyOf:
          - $ref: '#/components/schemas/Uptime'
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - action
      additionalProperties: false
    Uptime:
      description: A reading of a computer's steady clock. Only readings of one `boot`
        compare.
      type: object
      properties:
        boot:
          type: string
          maxLength: 100
        seconds:
          type: number
      required:
      - boot
      - seconds
      additionalProperties: false
    ClockSet:
      description: The computer's time was set forward by `seconds`, or the computer
        was restarted.
      type: object
      properties:
        type:
          enum:
          - clockset
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seconds:
          type: number
          minimum: -10000000000
          maximum: 10000000000
        uptime:
          $ref: '#/components/schemas/Uptime'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - seconds
      - uptime
      additionalProperties: false
    Closed:
      description: '`decision` says why the round closed although the `unsettled`
        tables were not settled.'
      type: object
      properties:
        type:
          enum:
          - closed
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        decision:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        unsettled:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 1000000
          description: '`[]` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      additionalProperties: false
    Forfeited:
      description: If it emptied a seat, it did so by the `ruling` at that step of
        `match`.
      type: object
      properties:
        type:
          enum:
          - forfeited
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        player:
          type: string
          maxLength: 100
        reason:
          type: string
          maxLength: 2000
        match:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        ruling:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - player
      - reason
      additionalProperties: false
    Penalised:
      description: Takes away score, ranking points or both, from `round` on. It moves
        no table's places.
      type: object
      properties:
        type:
          enum:
          - penalised
        player:
          type: string
          maxLength: 100
        reason:
          type: string
          maxLength: 2000
        round:
          type: integer
          minimum: 0
          maximum: 1000000
        score:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: '`0` by default.'
        points:
          anyOf:
          - type: integer
            minimum: -1000000
            maximum: 1000000
          - type: number
            minimum: -1000000
            maximum: 1000000
          - type: string
            pattern: ^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$
          description: '`0` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      - reason
      - round
      additionalProperties: false
    Revoked:
      description: Takes back the penalty or forfeit at `step`.
      type: object
      properties:
        type:
          enum:
          - revoked
        step:
          type: integer
          minimum: 1
          maximum: 1000000
        reason:
          type: string
          maxLength: 2000
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - step
      - reason
      additionalProperties: false
    Casual:
      description: A game outside any round.
      type: object
      properties:
        type:
          enum:
          - casual
        match:
          type: string
          maxLength: 100
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - match
      additionalProperties: false
    NightSetUp:
      description: 'Makes the stream a club night, or changes how many `tables` its
        room has.


        A night is one round, which is open from the start and gains its tables one
        by one.'
      type: object
      properties:
        type:
          enum:
          - nightsetup
        tables:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      additionalProperties: false
    Arrived:
      type: object
      properties:
        type:
          enum:
          - arrived
        player:
          type: string
          maxLength: 100
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      additionalProperties: false
    Departed:
      description: The player takes no further seat at the night, until they arrive
        again.
      type: object
      properties:
        type:
          enum:
          - departed
        player:
          type: string
          maxLength: 100
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - player
      additionalProperties: false
    Reopened:
      description: Takes back the closing of a night. Its editions stay.
      type: object
      properties:
        type:
          enum:
          - reopened
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      additionalProperties: false
    Annulled:
      description: Its import was taken back. Nobody is ranked, and it is in no season
        and no record.
      type: object
      properties:
        type:
          enum:
          - annulled
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      additionalProperties: false
    Uploaded:
      type: object
      properties:
        type:
          enum:
          - uploaded
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        sha256:
          type: string
          maxLength: 64
          pattern: ^[0-9a-fA-F]{64}$
        file:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - round
      - sha256
      additionalProperties: false
    Edition:
      description: The standings after `round`, and the exact records that they come
        from.
      type: object
      properties:
        type:
          enum:
          - edition
        number:
          type: integer
          minimum: 1
          maximum: 1000000
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        cause:
          enum:
          - engine
          - forfeit
          - penalty
          - record
          - roster
          - round_closed
          - ruling
          - setup
        pins:
          type: array
          items:
            $ref: '#/components/schemas/Pin'
        placings:
          type: array
          items:
            $ref: '#/components/schemas/events.tournament.Placing'
        shifts:
          type: array
          items:
            $ref: '#/components/schemas/Shift'
          description: '`[]` by default.'
        engine:
          type: integer
          minimum: 1
          maximum: 1000000
          description: '`1` by default.'
        rescored:
          type: array
          items:
            $ref: '#/components/schemas/Rescored'
          description: '`[]` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - number
      - round
      - cause
      - pins
      - placings
      additionalProperties: false
    Shift:
      description: The ranking that an opened round would be seated from, where it
        was seated from another.
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seed:
          type: string
          maxLength: 100
        players:
          type: array
          items:
            type: string
            maxLength: 100
      required:
      - round
      - seed
      - players
      additionalProperties: false
    Rescored:
      description: A match's totals by player, and whether they were final, under
        two engine versions.
      type: object
      properties:
        match:
          type: string
          maxLength: 100
        before:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
        after:
          type: array
          minItems: 4
          maxItems: 4
          items:
            type: integer
            minimum: -1000000000000
            maximum: 1000000000000
        was_settled:
          type: boolean
        is_settled:
          type: boolean
      required:
      - match
      - before
      - after
      - was_settled
      - is_settled
      additionalProperties: false
    Revised:
      description: 'A further edition after the same round, as its differences from
        the one before.


        A placing''s `rank` is here the number of rows above it that share its rank.'
      type: object
      properties:
        type:
          enum:
          - revised
        number:
          type: integer
          minimum: 1
          maximum: 1000000
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        cause:
          enum:
          - engine
          - forfeit
          - penalty
          - record
          - roster
          - round_closed
          - ruling
          - setup
        provisional:
          type: boolean
        engine:
          type: integer
          minimum: 1
          maximum: 1000000
        pins:
          type: array
          items:
            $ref: '#/components/schemas/Splice_Pin_'
          description: '`[]` by default.'
        placings:
          type: array
          items:
            $ref: '#/components/schemas/Splice_Placing_'
          description: '`[]` by default.'
        shifts:
          type: array
          items:
            $ref: '#/components/schemas/ShiftSplices'
          description: '`[]` by default.'
        rescored:
          type: array
          items:
            $ref: '#/components/schemas/Rescored'
          description: '`[]` by default.'
        at:
          anyOf:
          - type: string
          - type: 'null'
        video:
          anyOf:
          - type: number
            minimum: 0
            maximum: 10000000
          - type: 'null'
        note:
          anyOf:
          - type: string
            maxLength: 2000
          - type: 'null'
        by:
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
      required:
      - type
      - number
      - round
      - cause
      - provisional
      - engine
      additionalProperties: false
    Splice_Pin_:
      description: '`items` take the place of a list''s items from `start` up to `stop`.'
      type: object
      properties:
        start:
          type: integer
        stop:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/Pin'
      required:
      - start
      - stop
      - items
      additionalProperties: false
    Splice_Placing_:
      description: '`items` take the place of a list''s items from `start` up to `stop`.'
      type: object
      properties:
        start:
          type: integer
        stop:
          type: integer
        items:
          type: array
          items:
            $ref: '#/components/schemas/events.tournament.Placing'
      required:
      - start
      - stop
      - items
      additionalProperties: false
    ShiftSplices:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
          maximum: 1000000
        seed:
          type: string
          maxLength: 100
        players:
          type: array
          items:
            $ref: '#/components/schemas/Splice_typing.Annotated_str__msgspec.Meta_max_length_100___'
      required:
      - round
      - seed
      - players
      additionalProperties: false
    Splice_typing.Annotated_str__msgspec.Meta_max_length_100___:
      description: '`items` take the place of a list''s items from `start` up to `stop`.'
      type: object
      properties:
        start:
          type: integer
        stop:
          type: integer
        items:
          type: array
          items:
            type: string
            maxLength: 100
      required:
      - start
      - stop
      - items
      additionalProperties: false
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
  parameters:
    lang:
      schema:
        type: string
        examples:
        - en
        - zh
      name: lang
      in: query
  securitySchemes:
    token:
      type: http
      scheme: bearer
