# For the web page: the labels of its forms, and lines in place of those that name a command or a setting.
field:
  subject_line: Subject
  whole_text: Text
  also_to: Also to
  copied: Add to Cc
  blind_copied: Add to Bcc
  left_out: Leave out
  attach: Attach
  detach: Take off
  send_at: Send later, at
  unless_replied: Only if they haven't replied by then
  contacts: Names or addresses
  mail_domains: Domains
  new_name: Name
  address: Email
  phone: Phone
  employer: Company
  job: Job title
  industry: Industry
  based_in: City
on_page:
  inbox: {connecting: Whoever runs Steward can connect one., mending: Please tell whoever runs Steward.}
  leads.none_yet: You have no leads yet. Drop a CSV or Excel file here, or press the paper clip.
  search_posts.none_yet: There are no posts yet. Drop a CSV or Excel file here, and choose Posts.
  export_leads.answer: To save {{ 'every match of this search' if search else 'all your leads' }}, press CSV or Excel below.
  mail:
    saving_name: ""
    no_account: "You have no mail account, so nothing was sent. Whoever runs Steward can connect one. Until then I can keep drafts, or you can copy the message.\n\n{% include 'mail.letters' %}"
    no_sender: I don't know which address to send from. Whoever runs Steward can set it.
    bad_setting: A mail setting isn't valid, so I can't write mail until whoever runs Steward mends it.
    login_in_clear: I won't send a password unencrypted. Whoever runs Steward has to turn encryption on.
    handing_over: Upload it under “Files to attach” in the Mail panel.
