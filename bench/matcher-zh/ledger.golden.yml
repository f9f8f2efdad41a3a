# An imagined app. The items, and the checks and pins in results.jsonl, are model-written and model-labelled.
items:
  - { id: G1, verdict: pass, text: 支持记录收入和支出，包含金额、分类、日期和备注 }
  - { id: G2, verdict: fail, text: 金额必须为大于零的数字 }
  - { id: G3, verdict: pass, text: 已有账目可以编辑和删除 }
  - { id: G4, verdict: pass, text: 删除前弹出二次确认 }
  - { id: G5, verdict: pass, text: 首页的本月收入、支出和结余与明细一致 }
  - { id: G6, verdict: pass, text: 可以为每个分类设置月度预算 }
  - { id: G7, verdict: fail, text: 支出超过预算时给出醒目的警告 }
  - { id: G8, verdict: fail, text: 分类名称不能重复 }
  - { id: G9, verdict: pass, text: 饼图展示各分类的支出占比 }
  - { id: G10, verdict: pass, text: 明细可以按日期范围过滤 }
  - { id: G11, verdict: fail, text: 刷新页面后数据不会丢失 }
  - { id: G12, verdict: pass, text: 金额统一保留两位小数并带货币符号 }
