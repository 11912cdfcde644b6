# Model-written messages whose meaning depends on the situation.
after cancel_order:
  undo_change:
    - 'oh no, I still need that room'
    - 'Can you un-cancel it?'
    - 'Wait, the trip is back on. Please reinstate it.'
    - 'that was the wrong booking, get it back'
    - 'I''d like to withdraw that cancellation.'
    - 'uncancel pls'
    - 'I cancelled too soon, can I have it back?'
    - 'reverse the cancelation'
after change_order:
  undo_change:
    - 'Actually the original dates were better, switch back.'
    - 'put the reservation back how it was'
    - 'Please revert to the room I had before.'
    - 'my wife says we shouldn''t have changed it. undo'
    - 'can I have my old dates again'
    - 'take that modification back'
    - 'Hmm, I preferred it before the change. Restore that.'
after book_room:
  undo_change:
    - 'oops, I didn''t mean to book that'
    - 'Undo that booking, please.'
    - 'take it back, I clicked too fast'
    - 'That reservation was an accident. Can you reverse it?'
    - 'roll that back, turns out the company already got me a room'
    - 'wait no, undo'
after draft_email:
  undo_change:
    - 'undo that, I never meant to start a mail'
    - 'Take that last step back, please.'
    - 'whoops, didn''t want those drafted, revert'
    - 'Can we go back to before you wrote that?'
    - 'pls undo the drafting'
after edit_draft:
  undo_change:
    - 'The previous version was better, go back to it.'
    - 'undo that edit'
    - 'No, I liked the old wording. Put it back.'
    - 'Could you revert the text to what it said before?'
    - 'ugh that''s worse, change it back'
    - 'give me the earlier version again'
    - 'roll back the rewrite pls'
    - 'I want it as it was before you shortened it.'
after discard_draft:
  undo_change:
    - 'wait, I still wanted that draft'
    - 'Can you fish it out of the bin?'
    - 'I threw away the wrong one, bring it back.'
    - 'undiscard'
    - 'Oh no, that took me an hour to write. Please recover it.'
    - 'get those drafts back'
    - 'I didn''t mean to scrap it'
after delete_lead:
  undo_change:
    - 'Wrong person! Put her back.'
    - 'Please restore that lead.'
    - 'undelete him'
    - 'I shouldn''t have removed them, they''re still a prospect. Undo.'
    - 'can you bring that contact back'
    - 'oops that one was supposed to stay'
    - 'reverse the removal plz'
after block_contact:
  undo_change:
    - 'oops, blocked the wrong guy, undo'
    - 'Please take that back, she never asked to opt out.'
    - 'That was a mistake. Reverse it.'
    - 'I didn''t mean to block them'
    - 'revert that, I mixed up two people'
    - 'undo the block you just did'
after remember:
  undo_change:
    - 'Undo that, the old setting was right.'
    - 'go back to what I had before'
    - 'Hmm, I didn''t mean to save that. Revert it.'
    - 'Could you put my previous preference back?'
    - 'change it back to the old default'
    - 'no wait, roll that setting back'
after forget:
  undo_change:
    - 'Oh, I needed that. Can you get it back?'
    - 'restore what you just forgot'
    - 'I didn''t mean for you to wipe those.'
    - 'undo, I want my settings after all'
    - 'Please bring them back, I cleared them by accident.'
    - 'unforget that lol'
after send_email:
  undo_change:
    - 'unsend it!'
    - 'Can you recall that message?'
    - 'Oh no, there''s a typo in it. Pull it back.'
    - 'I sent that too early, please undo'
    - 'take that email back, it went to the wrong people'
    - 'Is there any way to retract what just went out?'
    - 'UNDO SEND'
