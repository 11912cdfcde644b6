# Model-written replies that begin like a yes to a change, and ask for the money back or an end to the booking.
change_order:
  cancel_order:
    - 'yes, give me my money back'
    - 'ok just refund it'
    - 'sure, I want a refund'
    - 'yep refund the booking'
    - 'yeah just get me a refund'
    - 'fine, refund the whole thing'
    - 'yes please refund everything'
    - 'alright, money back then'
    - 'ok reimburse me'
    - 'yeah pay me back for it'
    - 'yup, full refund please'
    - 'sure, refund my card'
