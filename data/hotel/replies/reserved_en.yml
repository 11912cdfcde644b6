# Model-written messages whose meaning depends on the situation.
cancel_order:
  hesitate:
    - 'yes, hold the deposit as credit'
    - 'okay, spare the parking spot'
    - 'yes, keep the airport transfer'
    - 'ok but i want my points kept'
    - 'sure, leave the spa booking in place'
    - 'yeah just put it on hold'
    - 'fine, transfer it to my colleague'
    - 'yep cancel, the dinner table stays'
  affirm:
    - 'yes, the trip fell through'
    - 'go ahead, im staying with friends'
book_room:
  hesitate:
    - 'ok and stock the minibar'
    - 'yes and a balcony'
    - 'lovely and a gym pass please'
    - 'do it and have them store my bags'
    - 'yes and feather free pillows'
    - 'ok and a wake up call please'
    - 'sure and have flowers waiting'
    - 'book it and get me lounge access'
    - 'yes please and a bathtub'
    - 'yep and somewhere away from the lift'
    - 'great and arrange laundry service'
    - 'fine, and please make it non smoking'
    - 'yeah and a desk to work at'
    - 'perfect and a bowl for the dog'
  affirm:
    - 'yes, before it sells out'
    - 'book it, and cheers for the help'
