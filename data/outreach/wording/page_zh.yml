field:
  subject_line: 主题
  whole_text: 正文
  also_to: 添加收件人
  copied: 添加抄送
  blind_copied: 添加密送
  left_out: 去掉这些人
  attach: 添加附件
  detach: 去掉附件
  send_at: 定时发送
  unless_replied: 到时对方还没回复才发
  contacts: 姓名或邮箱
  mail_domains: 域名
  new_name: 姓名
  address: 邮箱
  phone: 电话
  employer: 公司
  job: 职位
  industry: 行业
  based_in: 城市
on_page:
  inbox: {connecting: 可以请管理员为您连接。, mending: 请联系管理员。}
  leads.none_yet: 您还没有线索。把 CSV 或 Excel 文件拖到这里，或者点回形针导入。
  search_posts.none_yet: 还没有帖子。把 CSV 或 Excel 文件拖到这里，再选“帖子”导入。
  export_leads.answer: 点下面的 CSV 或 Excel，即可保存{{ '这次搜索的全部结果' if search else '您的全部线索' }}。
  mail:
    saving_name: ""
    no_account: "您还没有邮件账号，所以没有发送。可以请管理员为您连接。在那之前，我可以保存草稿，您也可以复制下面的内容。\n\n{% include 'mail.letters' %}"
    no_sender: 我还不知道用哪个地址发信，请联系管理员设置。
    bad_setting: 有一项邮件设置无效，暂时不能写邮件，请联系管理员。
    login_in_clear: 我不会明文发送密码，请联系管理员开启加密。
    handing_over: 请在“邮件”面板的“可用的附件”里上传。
