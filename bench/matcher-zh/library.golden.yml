# An imagined app. The items, and the checks and pins in results.jsonl, are model-written and model-labelled.
items:
  - { id: G1, verdict: pass, text: 读者可以按书名、作者或 ISBN 检索馆藏图书 }
  - { id: G2, verdict: pass, text: 图书详情页显示简介、索书号和可借数量 }
  - { id: G3, verdict: pass, text: 读者可以借阅有库存的图书，借阅后可借数量减一 }
  - { id: G4, verdict: fail, text: 库存为零的图书不能再被借出 }
  - { id: G5, verdict: fail, text: 每位读者同时最多借阅五本书 }
  - { id: G6, verdict: pass, text: 读者可以归还图书，归还后记录状态变为已还 }
  - { id: G7, verdict: fail, text: 逾期图书不允许续借 }
  - { id: G8, verdict: pass, text: 管理员可以新增、修改和下架图书 }
  - { id: G9, verdict: fail, text: 普通读者无法进入后台管理页面 }
  - { id: G10, verdict: pass, text: 借阅记录按借出时间从新到旧排列 }
  - { id: G11, verdict: pass, text: 操作成功后页面给出明确的提示信息 }
  - { id: G12, verdict: pass, text: 图书封面图片正常加载且与书名对应 }
