# Model-written messages whose meaning depends on the situation.
delete_event:
  hesitate:
    - 'yes, the catering order stands'
    - 'alright, hide it from view'
    - 'ok and keep the recording'
    - 'yes, hang on to the agenda'
    - 'ok but dont release the room'
    - 'sure, the minutes need to stay'
    - 'yeah just mark it tentative'
    - 'fine, archive it instead'
    - 'yep grey it out'
    - 'go ahead, spare the attached slides'
  affirm:
    - 'yes, we sorted it over chat'
    - 'yep, nobody was coming anyway'
create_event:
  hesitate:
    - 'yup and an interpreter please'
    - 'do it and print name cards'
    - 'ok and theatre style seating'
    - 'yes and order sandwiches'
    - 'ok and a projector please'
    - 'sure and set the chairs in a circle'
    - 'yep and colour it green'
    - 'book it and get us a whiteboard'
    - 'yes please and arrange visitor badges'
    - 'great and have it recorded'
    - 'fine and please lay on coffee'
    - 'yeah and seat me near the door'
  affirm:
    - 'yes, or ill forget'
    - 'perfect, and thank you for sorting it'
