# Describes the routes. /openapi.json serves it, for those that the running app has.
openapi: 3.1.0
info:
  title: Steward
  description: Every record is visible to its owner alone. Someone else's gives the same 404 as one that does not exist.
security: [{token: []}]

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `steward token create`, or a site's JWT. A demo that has none serves loopback clients without.
  responses:
    Error:
      description: Refused, with 400, 401, 403, 404, 409, 413, 422, 429 or 503
      headers:
        Retry-After: {description: "Seconds, with 429", schema: {type: integer}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Id: {type: string, minLength: 1, maxLength: 200}
    Text: {type: string, minLength: 1, maxLength: 4000}
    Mode: {enum: [read_only, draft, full_auto]}
    Error:
      type: object
      required: [error, message]
      properties:
        error:
          enum: [bad_request, unauthorized, forbidden, not_found, state_conflict, in_progress, too_large,
                 idempotency_conflict, rate_limited, unavailable]
        message: {type: string}
        version: {type: integer, description: With state_conflict}
        retry_after: {type: integer, description: With rate_limited}
    Message:
      type: object
      required: [text]
      properties:
        text: {type: string}
        notice: {type: boolean, description: "Said unasked, such as a reminder"}
        buttons:
          type: array
          items:
            type: object
            required: [title, payload]
            properties: {title: {type: string}, payload: {type: string, description: Send it back as the text}}
    TurnRequest:
      type: object
      required: [session_id, request_id, text]
      properties:
        session_id: &id {$ref: "#/components/schemas/Id"}
        request_id: *id
        text: {$ref: "#/components/schemas/Text"}
        expected_version: {type: integer, minimum: 0, description: "The last response's version, or 0"}
        mode: {$ref: "#/components/schemas/Mode"}
        timezone: {type: string, examples: [Asia/Shanghai]}
        at_most: {$ref: "#/components/schemas/Mode", description: This turn runs in no higher mode}
        page: {enum: [en, zh], description: "The web page's language. Replies then name no command."}
        control:
          type: object
          description: Taken instead of the text, which is then only shown. It is never a yes.
          required: [tool]
          additionalProperties: false
          properties:
            tool: {type: string}
            arguments: {type: object, description: null takes one away}
            proposal: {type: string, description: The id of the proposal to correct}
            step: {type: string, description: The step of that plan which the arguments are for}
            skip: {type: array, items: {type: string}, description: The steps to leave out of it}
    Turn:
      type: object
      required: [session_id, request_id, version, status, messages, task, options, rows, sources, search_id, trace_id]
      properties:
        session_id: &string {type: string}
        request_id: *string
        version: &integer {type: integer}
        status:
          enum: [answered, clarify, confirm, done, partial, unknown, declined, condition_false, conflict, not_found,
                 rejected, denied, out_of_scope, handoff, failed]
        messages: &messages {type: array, items: {$ref: "#/components/schemas/Message"}}
        task:
          type: [object, "null"]
          required: [tool, params, conditions, missing]
          properties:
            tool: *string
            params: &object {type: object}
            conditions: &objects {type: array, items: *object}
            missing: &strings {type: array, items: *string}
        options: *strings
        rows: {type: array, maxItems: 50, items: *object}
        sources: {type: array}
        proposal:
          type: object
          description: Only when the reply shows one
          properties:
            id: *string
            tool: *string
            arguments: *object
            terms:
              type: object
              description: A plan's are `steps`, its first 50 writes with `id`, `tool` and `terms`, and `more_steps`
            reasons: {<<: *strings, description: "Why it waits: its risks, and `mode` if the mode alone would ask"}
            notes: {type: string, description: "Its words, less what the web page draws"}
            changed: {type: string, description: Only if it corrects the one before}
        undoable: {type: boolean, description: "With done, if undo_change may take it back"}
        search_id: &optional {type: [string, "null"]}
        trace_id: *string
    Order:
      type: object
      required: [id, status, city, room_type, check_in, check_out, nights, total, fee, open, version]
      properties:
        id: *string
        status: {enum: [booked, cancelled]}
        city: *string
        room_type: {enum: [king, twin, suite]}
        check_in: &date {type: string, format: date}
        check_out: *date
        nights: *integer
        total: &money {type: string, description: A decimal}
        fee: *money
        open: &boolean {type: boolean}
        version: *integer
    Event:
      type: object
      required: [id, title, start, end, all_day, important, busy, repeats, reminder, participants, alarms]
      properties:
        id: {type: string, description: The same after a move}
        title: *string
        start: {type: string, description: "An instant with an offset, or a date if all_day"}
        end: {type: string, description: Exclusive}
        all_day: *boolean
        important: *boolean
        busy: *boolean
        repeats: *boolean
        reminder: *boolean
        location: *optional
        organizer: {<<: *optional, description: "A name, or null for the user's own"}
        participants: {<<: *strings, description: "Names, without the user's"}
        alarms: {type: array, items: {type: number}, description: Minutes before the start}
        zone: {<<: *optional, description: The event's own}
        calendar_id: {<<: *optional, description: The server or feed that it came from}
    Email:
      type: object
      required: [id, draft_id, to, subject, body, status]
      properties:
        id: *string
        draft_id: *string
        to: *optional
        subject: *string
        body: *string
        status: {enum: [draft, scheduled, queued, sent, failed, unknown]}
        reason: *optional
        detail: {<<: *optional, description: The server's own words for a refusal}
        message_id: *optional
        at: &instant {type: string, format: date-time}
        answered_at: *optional
        bounce: *optional
    Received:
      type: object
      required: [id, kind, from, subject, text, at, opts_out]
      properties:
        id: *string
        kind: {enum: [reply, automatic, bounce, other]}
        from: *string
        name: *optional
        subject: *string
        text: *string
        at: *instant
        email_id: {<<: *optional, description: The mail that it answers}
        opts_out: *boolean
    Search:
      type: object
      required: [complete, total, rows, relaxed]
      properties:
        complete: {type: boolean, description: The background search has ended}
        total: *integer
        rows: {<<: *objects, description: "The matches, then the widened rows, whose `loosened` lists the fields that differ"}
        relaxed: {type: array, description: The filters that were loosened}
    Trace:
      type: object
      required: [trace_id, session_id, request_id, version, mode, text, status, steps]
      properties:
        trace_id: *string
        session_id: *string
        request_id: *string
        version: *integer
        mode: {$ref: "#/components/schemas/Mode"}
        at: *instant
        text: *string
        status: *string
        steps: {type: array, items: {type: object, required: [step]}}

paths:
  /turn:
    post:
      summary: Take one turn. The same request_id with the same body returns the saved response.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/TurnRequest"}}}}
      responses:
        "200": {description: The reply, content: {application/json: {schema: {$ref: "#/components/schemas/Turn"}}}}
        default: &error {$ref: "#/components/responses/Error"}
  /webhooks/rest/webhook:
    post:
      summary: Take one turn, in Rasa's REST format. Guests need no token, if they are allowed.
      security: [{token: []}, {}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sender, message]
              properties:
                sender: *id
                message: {$ref: "#/components/schemas/Text"}
                metadata:
                  type: object
                  properties: {request_id: *id, mode: {$ref: "#/components/schemas/Mode"}, timezone: *string, token: *string}
      responses:
        "200":
          description: The reply's messages
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Message", required: [recipient_id]}}
        default: *error
  /socket.io:
    get: &socket
      summary: The socket.io 3 and 4 transport, with Rasa's events. Each message carries its own token.
      security: []
      responses: {default: {description: Engine.IO packets}}
    post: *socket
  /metrics:
    get:
      summary: This process's metrics, in Prometheus's text format
      responses:
        "200": {description: The metrics, content: {text/plain: {schema: {type: string}}}}
        default: *error
  /health:
    get: &health
      summary: Whether the model is loaded and the database answers
      security: []
      responses:
        "200": {description: Ready, content: {application/json: {schema: {type: object, required: [status]}}}}
        default: *error
  /webhooks/rest:
    get: *health
  /openapi.json:
    get:
      summary: This document
      responses:
        "200": {description: OpenAPI 3.1, content: {application/json: {schema: *object}}}
        default: *error
  /api/orders:
    get:
      summary: The caller's hotel orders
      responses:
        "200":
          description: The orders
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Order"}}}}
        default: *error
  /api/events:
    get:
      summary: The caller's events, one row an occurrence
      description: Dates are in the user's zone. A range of over 3,660 days or 10,000 occurrences is a 400.
      parameters:
        - {name: from, in: query, schema: *date, description: Today by default}
        - {name: to, in: query, schema: *date, description: "Exclusive, but the same date twice means that day. A week later by default."}
      responses:
        "200":
          description: The occurrences
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Event"}}}}
        default: *error
  /api/emails:
    get:
      summary: The caller's drafts and mail, one row a recipient
      responses:
        "200":
          description: The messages
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Email"}}}}
        default: *error
  /api/inbox:
    get:
      summary: The caller's received mail, the latest first. Its text is a stranger's, so show it as text.
      responses:
        "200":
          description: The messages
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Received"}}}}
        default: *error
  /api/searches/{key}:
    get:
      summary: A search of leads, 50 rows at a time
      parameters:
        - &key {name: key, in: path, required: true, schema: *string}
        - {name: offset, in: query, schema: {type: integer, minimum: 0}}
      responses:
        "200": {description: The search, content: {application/json: {schema: {$ref: "#/components/schemas/Search"}}}}
        default: *error
  /api/notices:
    get:
      summary: Wait for notices. Each is delivered once.
      parameters:
        - {name: wait, in: query, schema: {type: integer, minimum: 0, maximum: 50, default: 25}}
        - {name: session_id, in: query, schema: *id, description: "Adds that conversation's own notices, and uses its language and zone"}
        - {name: request_id, in: query, schema: *id, description: A poll that got something gets the same again}
      responses:
        "200": {description: Empty if none fell due, content: {application/json: {schema: *messages}}}
        default: *error
  /api/traces/{trace_id}:
    get:
      summary: What happened in one turn
      parameters: [&trace_id {name: trace_id, in: path, required: true, schema: *string}]
      responses:
        "200": {description: The trace, content: {application/json: {schema: {$ref: "#/components/schemas/Trace"}}}}
        default: *error
  /api/traces/{trace_id}/mark:
    post:
      summary: Mark a turn as misunderstood, or take the mark off
      parameters: [*trace_id]
      requestBody:
        required: true
        content: &mark
          application/json: {schema: {type: object, required: [misunderstood], properties: {misunderstood: *boolean}}}
      responses:
        "200": {description: The mark, content: *mark}
        default: *error
  /:
    get:
      summary: The web page
      security: []
      responses: {"200": {description: The page, content: {text/html: {schema: *string}}}}
  /web/{name}:
    get:
      summary: A file of the web page
      security: []
      parameters: [{name: name, in: path, required: true, schema: *string}]
      responses: {"200": {description: The file}, default: *error}
  /api/page:
    get:
      summary: What the web page needs to know of this server and its user
      parameters: [{name: language, in: query, schema: {enum: [en, zh]}}]
      responses:
        "200":
          description: The caller, examples and limits
          content:
            application/json:
              schema:
                type: object
                required: [user, modes, zone, today, listings, examples]
                properties:
                  user: *string
                  modes: {type: array, items: &mode {$ref: "#/components/schemas/Mode"}}
                  zone: *string
                  today: *date
                  listings: *strings
                  examples: {type: object, additionalProperties: *strings}
                  tools: {description: Those of the skills that are on}
                  actions: {description: What can be done with rows}
        default: *error
  /api/conversations:
    get:
      summary: The caller's conversations, 100 at a time
      parameters:
        - {name: offset, in: query, schema: *integer}
        - {name: q, in: query, schema: *id, description: "Only those in which this was said, with the turn's version and an excerpt"}
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required: [session_id, title, active_at]
                  properties: {session_id: *string, title: *string, active_at: *instant}
        default: *error
  /api/conversations/mode:
    post:
      summary: Set a conversation's mode between turns
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [session_id, mode], properties: {session_id: *id, mode: *mode}}}}
      responses: &an_object
        "200": {description: An object, content: {application/json: {schema: *object}}}
        default: *error
  /api/forms:
    post:
      summary: The fields in which a tool's arguments can be edited. It changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [tool]
              properties: {tool: *string, arguments: *object, terms: *object, language: {enum: [en, zh]}}
      responses: &a_list
        "200": {description: A list, content: {application/json: {schema: *objects}}}
        default: *error
  /api/preferences:
    get:
      summary: Every preference that can be remembered, with the caller's value
      parameters: [{name: language, in: query, schema: {enum: [en, zh]}}]
      responses: *a_list
  /api/preferences/zone:
    post:
      summary: Give a user a time zone, if they have neither set one nor taken a turn
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [timezone], properties: {timezone: *string}}}}
      responses: *an_object
  /api/blocked:
    get: {summary: The caller's do-not-contact list, responses: *a_list}
  /api/calendars:
    get: {summary: "The caller's connected calendars, and whether each can be read", responses: *a_list}
  /api/mail_accounts:
    get: {summary: The accounts from which the caller's mail is sent and read, responses: *a_list}
  /api/events/{key}:
    get: {summary: "One occurrence, with its notes, link and answers", parameters: [*key], responses: *an_object}
  /api/drafts/{key}:
    get: {summary: "A draft or scheduled mail, as a proposal's terms show it", parameters: [*key], responses: *an_object}
  /api/imports/{import_id}/undo:
    post:
      summary: Take an import back. It counts the rows `removed`, `restored`, and `kept` because they have changed since.
      parameters:
        - {name: import_id, in: path, required: true, schema: *string}
        - {name: session_id, in: query, schema: *id, description: Whose mode holds}
      responses: *an_object
  /api/transcript:
    get:
      summary: A conversation's last 50 turns. An id that the caller has not used is an empty conversation.
      parameters:
        - {name: session_id, in: query, required: true, schema: *id}
        - {name: before, in: query, schema: *integer, description: Only turns below this version}
      responses:
        "200":
          description: Oldest first
          content:
            application/json:
              schema:
                type: object
                required: [version, mode, turns, has_earlier]
                properties:
                  version: *integer
                  mode: *mode
                  title: {description: The conversation's title}
                  has_earlier: *boolean
                  turns:
                    type: array
                    items:
                      type: object
                      required: [text, response, misunderstood, notices]
                      properties:
                        text: *string
                        response: {$ref: "#/components/schemas/Turn"}
                        button: {type: [string, "null"], description: "Its title, if the text is a button's payload"}
                        misunderstood: *boolean
                        notices: *strings
        default: *error
  /api/imports/preview:
    post:
      summary: Read a file of leads, posts or events, and store nothing
      parameters: &upload
        - {name: name, in: query, required: true, schema: *string, description: "Ends in .csv, .tsv, .xlsx, .ics or .zip"}
        - {name: mode, in: query, schema: *mode, description: "read_only is a 403. By default the conversation's, or else the server's."}
        - {name: session_id, in: query, schema: *id, description: "Whose mode holds, if none is given"}
        - {name: remove_missing, in: query, schema: {type: boolean}, description: "Removes the events that a preview lists as missing"}
        - {name: encoding, in: query, schema: *string}
        - {name: sheet, in: query, schema: *string}
        - {name: kind, in: query, schema: {enum: [leads, posts]}, description: What a table holds}
        - {name: dates, in: query, schema: {enum: [dmy, mdy]}}
        - {name: column.email, in: query, schema: *string, description: "And so for each field: a heading, #3, or nothing"}
      requestBody: &file {required: true, description: "The file. Over 10 MB, or an import of 100 MB unzipped, is a 413.", content: {application/octet-stream: {}}}
      responses:
        "200":
          description: What an import would take
          content:
            application/json:
              schema:
                type: object
                required: [kind, count, rows, columns, left_out, problems]
                properties:
                  kind: {enum: [leads, posts, events]}
                  count: *integer
                  rows: {<<: *objects, description: The first 8}
                  encoding: {description: The one that was read}
                  columns: {description: The columns that were read}
                  choices: {description: What may be chosen instead}
                  blocked: {type: integer, description: How many will go on the do-not-contact list}
                  missing: {<<: *objects, description: The events that a fresh export no longer has}
                  left_out: *integer
                  problems: *objects
        default: *error
  /api/imports:
    get: {summary: The caller's last 20 imports that can be taken back, responses: *a_list}
    post:
      summary: Import a file of leads, posts or events. Importing it again doubles nothing.
      parameters: *upload
      requestBody: *file
      responses:
        "200":
          description: What was imported
          content:
            application/json:
              schema:
                type: object
                required: [added, updated, unchanged, left_out, problems]
                properties:
                  added: *integer
                  updated: *integer
                  unchanged: *integer
                  removed: *integer
                  missing: *objects
                  left_out: *integer
                  problems: *objects
                  import_id: *string
                  made_personal: {type: boolean, description: This import cleared the demo's samples}
                  token: {type: string, description: "Then, for a caller who had none: the token to send until the server stops"}
        default: *error
  /api/attachments:
    get:
      summary: The files that the caller has handed over to attach to mail, the newest first
      responses:
        "200":
          description: Each has `id`, `name`, `size` and `uploaded_at`
          content: {application/json: {schema: *objects}}
        default: *error
    post:
      summary: Hand over a file of up to 10 MB. Saying "attach NAME" in a turn then puts it on a message.
      parameters:
        - {name: name, in: query, required: true, schema: {type: string, maxLength: 150}}
      requestBody: *file
      responses:
        "200":
          description: The file as it is kept
          content:
            application/json:
              schema:
                type: object
                required: [id, name, size]
                properties: {id: {type: string}, name: {type: string}, size: *integer}
        default: *error
  /api/downloads/{name}:
    get:
      summary: The caller's calendar or leads, as a file
      parameters:
        - {name: name, in: path, required: true, schema: {enum: [calendar.ics, leads.csv, leads.xlsx]}}
        - {name: search_id, in: query, schema: *id, description: Only that search's matches}
      responses: {"200": {description: The file}, default: *error}
