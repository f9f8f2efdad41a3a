# An imagined app. The items, and the checks and pins in results.jsonl, are model-written and model-labelled.
items:
  - { id: G1, verdict: pass, text: 顾客可以按分类浏览菜品 }
  - { id: G2, verdict: pass, text: 可以把菜品加入购物车并调整份数 }
  - { id: G3, verdict: pass, text: 购物车总价等于各菜品单价乘以数量之和再加配送费 }
  - { id: G4, verdict: fail, text: 未达到起送金额时不能提交订单 }
  - { id: G5, verdict: fail, text: 收货手机号必须是合法的十一位号码 }
  - { id: G6, verdict: fail, text: 过期的优惠券不能使用 }
  - { id: G7, verdict: pass, text: 提交订单后生成订单号并清空购物车 }
  - { id: G8, verdict: pass, text: 商家接单前顾客可以取消订单 }
  - { id: G9, verdict: fail, text: 已售罄的菜品不能加入购物车 }
  - { id: G10, verdict: pass, text: 订单完成后可以打分并填写评价 }
  - { id: G11, verdict: pass, text: 切换分类时当前分类高亮显示 }
  - { id: G12, verdict: pass, text: 每道菜都展示名称、图片、价格和月销量 }
