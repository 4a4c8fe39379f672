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
tags:
- name: access
  description: Tokens, and the key that signs receipts and exports.
- name: catalog
  description: Finding matches.
- name: health
  description: For monitors and load balancers.
- name: submissions
  description: Files that a worker verifies and turns into matches.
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
