# An imagined app. The items, and the checks and pins in results.jsonl, are model-written and model-labelled.
items:
  - { id: G1, verdict: pass, text: 员工可以填写类型、起止日期和事由并提交请假申请 }
  - { id: G2, verdict: fail, text: 结束日期不能早于开始日期 }
  - { id: G3, verdict: fail, text: 同一员工的请假时间段不得重叠 }
  - { id: G4, verdict: fail, text: 申请的年假天数不能超过剩余额度 }
  - { id: G5, verdict: pass, text: 主管可以批准或驳回下属的申请 }
  - { id: G6, verdict: pass, text: 驳回时必须填写理由 }
  - { id: G7, verdict: fail, text: 员工不能审批自己的申请 }
  - { id: G8, verdict: pass, text: 审批通过后假期余额相应扣减 }
  - { id: G9, verdict: pass, text: 申请列表可以按状态筛选 }
  - { id: G10, verdict: pass, text: 团队日历显示所有已批准的假期 }
  - { id: G11, verdict: pass, text: 可以把请假记录导出为 Excel 文件 }
  - { id: G12, verdict: pass, text: 不同状态的申请用不同颜色的标签区分 }
