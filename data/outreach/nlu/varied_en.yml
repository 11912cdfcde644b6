# Model-written examples.
version: "3.1"
nlu:
  - intent: send_email
    examples: |
      - Email [Ida Berg](person) and invite her [to meet next Wednesday afternoon](point)
      - Write to [Tom Reed](person) to ask him [to meet on Friday morning](point)
      - Send [Kai Wong](person) an email [asking for]{"entity": "template", "group": "request"} [a quick chat](topic) while I'm in the area
      - Mail [Rob Hale](person) to propose [lunch](topic) when I'm in the city
      - Send [Noor Aziz](person) [a confirmation](topic)
      - Email [Ana Ruiz](person) [a reminder](topic)
      - Write to ["Hale, Rob" <rob@fern.example>](person) about [the new price list](topic)
      - Mail [Noor Aziz <noor.aziz@tidewater.example>](person) about [the delivery](topic)
      - Send a note to [Kai Wong <kw@brightloom.example>](person) saying [the parcel has left](point)
      - email [tom reed <tom@oakline.example>](person) and [Ana <ana@oakline.example>](person) about [Friday's visit](topic)
      - Please email ["Ruiz, Ana" <a.ruiz@copperleaf.example>](person) regarding [the invoice](topic)
  - intent: draft_email
    examples: |
      - Draft an email to ["Berg, Lena" <lena.berg@norrsken.example>](person) about [the contract](topic)
      - Write a draft for [Piet de Vries <piet@kade.example>](person) on [the trade fair](topic)
