# A JSON Schema for each kind of file. Each `description` completes "… must be".
definitions:
  mapping: &mapping {type: object, description: a mapping}
  text: &text {type: string, description: "text; put it in quotes"}
  texts: &texts {type: array, items: *text, description: "a list, such as [one, two]"}
  nothing: &nothing {const: ""}
  names: &names {if: *nothing, else: {type: array, description: a list}}
  by_name: &by_name {if: *nothing, else: *mapping}
  components: &components
    if: {enum: ["", "null"]}
    else:
      type: array
      description: a list
      items: {type: object, required: [name], properties: {name: *text}, description: "`name: SomeComponent`"}
  dialogues: &dialogues
    if: *nothing
    else:
      type: array
      description: a list
      items:
        type: object
        description: a mapping with `steps`
        required: [steps]
        properties:
          steps:
            type: array
            description: a list of steps
            items:
              type: object
              description: "a step, such as `intent: greet`"
              properties: {intent: *text, action: *text, or: {type: array, items: *mapping, description: a list of steps}}

shapes:
  wording:
    type: [object, string]
    description: "text; put it in quotes"
    additionalProperties: {$ref: "#"}
  values:
    additionalProperties:
      type: object
      description: a mapping with `names` or `pattern`
      propertyNames: {enum: [names, pattern, forgive_typos, units], description: "given by `names`, `pattern`, `forgive_typos` and `units` alone"}
      properties:
        names:
          type: object
          description: "a mapping of each value to its other spellings, such as `large: [大份]`"
          additionalProperties: {type: array, description: "a list of spellings, or []", items: {<<: *text, minLength: 1}}
        pattern: *text
        forgive_typos: *texts
        units: *texts
  replies:
    additionalProperties:
      type: object
      description: "a mapping of intents to replies, such as `affirm: [order it]`"
      additionalProperties: *texts
  requests:
    items:
      type: array
      description: "a list of a message's requests, each as `tool: words`"
      items: {type: object, additionalProperties: *text, description: "`tool: words`"}
  clauses:
    properties: {reason: *texts}
  sentences:
    required: [language, intents]
    description: a hassil file, with `language` and `intents`
    properties:
      intents: *mapping
      marks:
        type: array
        description: a list
        items: {type: object, required: [entity, words], description: "a mapping with `entity` and `words`"}
  training:
    properties:
      rules: *dialogues
      stories: *dialogues
      responses: *by_name
      nlu:
        if: *nothing
        else:
          type: array
          description: "a list, each item of which begins with `- intent:`"
          items:
            type: object
            description: an intent with its `examples`
            dependencies: {intent: [examples]}
            properties:
              intent: *text
              examples:
                description: "`examples: |`, and then each example on a line that begins with `- `"
                anyOf:
                  - {type: string, pattern: '\A(\s*-.*(\n|\Z))*\s*\Z'}
                  - {type: array, items: {type: object, required: [text], properties: {text: *text}}}
  domain:
    properties: {intents: *names, entities: *names, actions: *names, slots: *by_name, forms: *by_name, responses: *by_name}
  config:
    properties: {pipeline: *components, policies: *components}
  endpoints:
    properties: {action_endpoint: *by_name, tracker_store: *by_name, lock_store: *by_name}
  credentials: {}
