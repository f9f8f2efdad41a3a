import { fold } from '../../utils/text.ts';
import { wordPattern } from '../words.ts';

/** A test for any of some words, or their plurals. */
function anyOf(words: string, chinese: string): (text: string) => boolean {
  const pattern = wordPattern(words, chinese, 's?');
  return (text) => pattern.test(fold(text));
}

export const isChinese = (text: string): boolean => /\p{Script=Han}/u.test(text);

/** What the name of a button says that it does. */
export const does = {
  commit: anyOf(
    'save create submit send post publish book reserve register sign_up confirm record schedule assign apply ' +
      'place_order pay complete finish done invite log(?!_(?:in|out))',
    '保存 创建 提交 发送 发布 预订 预约 注册 确认 确定 登记 申请 支付 完成',
  ),
  create: anyOf('add new create save', '添加 新增 新建 创建 保存'),
  save: anyOf('save submit apply update', '保存 提交 应用'),
  keep: anyOf('save publish', '保存 发布'),
  add: anyOf('add plus', '添加 新增 增加'),
  advance: anyOf(
    'next(?!_(?:page|week|month|day|slide)) continue proceed check_?out to_cart',
    '下一步 继续 结算 加入购物车',
  ),
  addToCart: anyOf('add\\b.*\\bto_(?:cart|basket|bag)', '加入购物车'),
  checkOut: anyOf('checkout (?:proceed|continue|go)_to_(?:check_out|payment)', '结算'),
  look: anyOf('search find filter show sort go preview calculate compare', '搜索 查找 查询 筛选 显示 预览'),
  retreat: anyOf('back previous cancel close x reset clear', '返回 上一步 取消 关闭 重置 清空'),
  remove: anyOf('delete remove trash\\d?', '删除 移除'),
  cancel: anyOf('cancel x', '取消'),
  destroy: anyOf(
    'delete remove trash\\d? destroy erase wipe revoke deactivate disable ban reset merge transfer withdraw refund ' +
      'close_account log_out sign_out',
    '删除 移除 清空 重置 注销 退出 合并 转账 提现 退款',
  ),
  /** It copies or installs something large, or reaches people and systems outside the app. */
  reachFar: anyOf(
    'fork clone mirror migrat\\w+ import deploy install upgrade sync\\w* webhook (?:un)?watch broadcast campaign back_?up',
    '派生 复刻 克隆 镜像 迁移 导入 部署 安装 升级 同步 群发 备份',
  ),
  edit: anyOf('edit update rename change pencil pen setting profile preference', '编辑 修改 更新 设置 资料'),
  signIn: anyOf('log_in sign_in', '登录'),
  signUp: anyOf('register sign_up create_(?:an_)?account', '注册'),
  export: anyOf('export download', '导出 下载'),
  openMenu: anyOf('menu more ellipsis hamburger sidebar panel_left navigation filter', '菜单 更多 筛选'),
  /** It arranges a large screen. */
  layOut: anyOf('collapse expand hide show preview split grid list view shortcut', '收起 展开 隐藏 预览'),
  /** A correct button of this kind can do nothing that shows: it is at its limit, or works outside the page. */
  nothingAtTimes: anyOf(
    'all any today now home top scroll prev previous next first last left right up down zoom fit center centre undo ' +
      'redo refresh reload retry sync rotate search filter sort apply play pause mute volume fullscreen maximize ' +
      'print share upload import browse files? choose attach paperclip camera photo image mic call phone e_mail mail locat\\w+ ' +
      'bold italic underline minus grip\\w* drag',
    '全部 今天 首页 顶部 上一 下一 刷新 搜索 查询 筛选 排序 播放 暂停 全屏 打印 分享 上传 导入 选择 撤销',
  ),
};

/** What the label of a field says that it holds. */
export const holds = {
  query: anyOf('search filter sort find', '搜索 筛选 排序 查找'),
  order: anyOf(
    'sort(?:ed)? order_by newest oldest most_popular top_rated a_(?:to_)?z z_(?:to_)?a low_to_high high_to_low alphabetical(?:ly)? arrow_up_down',
    '排序 升序 降序 从低到高 从高到低',
  ),
  /** It names one order, which a list may be in already. */
  direction: anyOf(
    'newest oldest latest recent\\w* popular\\w* top most least relevan\\w+ default',
    '最新 最早 最热 默认',
  ),
  everything: (text: string): boolean => /^(?:all|any)\b|^(?:全部|所有)/.test(fold(text)),
  email: anyOf('e_mail', '邮箱 电子邮件'),
  phone: anyOf('(?:tele)?phone mobile tel', '电话 手机'),
  url: anyOf('url website link', '网址 链接'),
  card: anyOf('card_(?:number|no)', '卡号'),
  cardExpiry: anyOf('mm_/_yy', '月/年'),
  cardCode: anyOf('cvv cvc security_code', '安全码'),
  postcode: anyOf('zip post(?:al)?_code', '邮编'),
  date: anyOf('date deadline birthday', '日期'),
  amount: anyOf(
    'price cost fee rate salary budget amount quantity qty stock capacity duration hour minute age weight seat ' +
      'guest attendee people page estimate copies serving bedroom bathroom day night ticket count size length distance ' +
      'number_of traveller traveler participant total',
    '价格 单价 金额 费用 预算 数量 库存 人数 册数 时长 年龄',
  ),
  signed: anyOf(
    'adjust\\w* change balance offset difference variance temperature latitude longitude delta',
    '调整 余额 差 温度',
  ),
  start: anyOf('start\\w* from begin\\w* check_in min(?:imum)?', '开始 起始 入住 最低 最小'),
  end: anyOf('end\\w* to until finish check_out max(?:imum)?', '结束 截止 退房 最高 最大'),
  name: anyOf('name', '名称'),
  title: anyOf('name title subject', '名 标题 主题'),
  person: anyOf(
    '(?:full|first|last|your|given|family|display|author|contact|customer|client|patient|guest|employee|holder)_name ' +
      'name_on_card john jane',
    '姓名',
  ),
  optional: anyOf('optional', '选填 可选'),
  consent: anyOf('agree accept terms consent', '同意'),
  prompt: anyOf('select choose pick none', '请选择'),
  plannedDay: anyOf(
    'due deadline target check_in departure appointment delivery pick_?up preferred expir\\w+',
    '截止 应还 到期 预约 入住 出发',
  ),
  pastDay: anyOf('birth\\w* dob completion completed purchased? paid received incident', '出生 完成日期 购买'),
};

/** What the title and buttons of a form say that it is about. */
export const about = {
  booking: anyOf(
    'book(?:ing)?(?=$|_(?:a|an|now|room|table|appointment)) booking reserve reservation appointment',
    '预订 预约',
  ),
  purchase: anyOf('cart basket checkout buy purchase', '购物车 结算 购买'),
  cart: anyOf('cart basket shopping_bag', '购物车'),
  plan: anyOf('schedule upcoming shift leave vacation time_off trip rental rent', '安排 排班 请假 行程 租'),
  history: anyOf(
    'experience education employ\\w+ hire staff member history log record report export read\\w* author filter',
    '经历 入职 历史 记录 报表 导出 阅读',
  ),
  message: anyOf(
    'send message contact invit\\w+ request inquir\\w+ enquir\\w+ feedback question',
    '发送 留言 联系 邀请 咨询 反馈',
  ),
  spending: anyOf('transaction expense reimbursement receipt', '交易 支出 报销 记账'),
  notYet: anyOf('planned pending scheduled forecast upcoming expected', '计划 待'),
  done: anyOf('paid completed received settled', '已付 已支付 已完成'),
  application: anyOf(
    'apply application register registration sign_up enrol+ rsvp inquiry enquiry send_message',
    '申请 报名 注册 咨询',
  ),
  label: anyOf('tag label category option criterion criteria skill group folder', '标签 分类 选项'),
  posting: anyOf('thread discussion post review', '帖 评价'),
  star: anyOf('star', '星'),
};

const mentionsPast = anyOf('past future in_advance today_or_later', '过去 未来 提前');
const mentionsSaving = anyOf('save[ds]? persist\\w* remember\\w* stored? reload refresh', '保存 持久 记住 刷新');
const forgoesSaving = anyOf(
  "memory (?:not|never|n't)_(?:be_)?(?:saved|stored|kept|persist\\w*) no_persistence",
  '内存 不保存 无需保存',
);

/** What the words of a spec suggest that it promises. They only decide whether a fault is a defect, or worth a word at all. */
export const promises = {
  futureDates: mentionsPast,
  saving: (text: string): boolean => mentionsSaving(text) && !forgoesSaving(text),
  keepingPlace: anyOf('(?:going|go|goes|navigating|pressing)_back back_button', '后退'),
};

/** What a message says. */
export const says = {
  refusal: anyOf(
    "error invalid required must cannot can't couldn't could_not unable failed please(?!_(?:wait|check_your_(?:e_mail|inbox)|allow|note|arrive)) already duplicate " +
      'conflict\\w* overlap\\w* missing incorrect wrong not_(?:valid|allowed|available) at_least too_(?:short|long|many) enter_an? warning',
    '错误 无效 失败 必须 不能 不可 无法 必填 请输入 请填写 请选择 已存在 重复 冲突 不正确 不得',
  ),
  success: anyOf(
    'success\\w* saved updated created added submitted sent posted published booked confirmed reserved recorded scheduled thank',
    '成功 已保存 已添加 已创建 已提交 已发送 已发布 感谢',
  ),
  pending: anyOf('review\\w* approv\\w+ moderat\\w+ pending', '审核'),
  standIn: anyOf('untitled unnamed anonymous', '未命名 无标题 匿名'),
  undo: anyOf('undo restore', '撤销 恢复'),
  notFound: anyOf(
    '(?<=^|error_)404(?=$|\\W+(?:page|not|error)) (?<=^|page_)not_found cannot_get',
    '页面不存在 找不到页面 页面未找到',
  ),
};
