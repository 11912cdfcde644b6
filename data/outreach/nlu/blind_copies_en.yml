# Model-written requests for a blind copy, which Steward does not send. Read as a Cc, one would show the address.
version: "3.1"
nlu:
  - intent: out_of_scope
    examples: |
      - bcc my boss
      - bcc Hollis on that
      - put Ingrid in bcc
      - add legal@firm.example as bcc
      - blind copy Teo
      - can you blind copy me on it
      - BCC: records@office.example
      - also bcc the accountant
      - copy Marisol but so he can't see it
      - secretly copy my manager
      - email Jonas about the invoice and bcc Petra
      - send it to the supplier, bcc finance
      - write to Anouk about the renewal with Clive on bcc
      - mail the leads with everyone in bcc
      - draft a note to Farid, blind cc Wren
      - make that a bcc instead of a cc
      - bcc, not cc
      - Reply to her and bcc our lawyer.
      - Send Odile the contract and quietly bcc Bram
      - move Dana to bcc
      - hidden copy to Sven please
      - i want a blind carbon copy to go to HR
      - yes but bcc Lucian
      - ok and put me on bcc
