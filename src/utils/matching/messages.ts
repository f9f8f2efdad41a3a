// What the words of a message say: that something worked, that it did not, or that a list is empty.

const FAILURE = new RegExp(
  [
    "\\b(?:errors?|fail(?:ed|ure|s)?|invalid|incorrect|wrong|unable|cannot|(?:ca|could|did|does|is|was|wo)n't|unsuccessful)\\b",
    '\\b(?:not|must|required|missing|denied|forbidden|unauthori[sz]ed|unavailable|already|conflicts?|exceed(?:s|ed)?)\\b',
    '\\b(?:insufficient|too (?:long|short|many|large|big)|try again|sorry|oops|please (?:enter|fill|select|choose|provide))\\b',
    '\\b(?:fehler|fehlgeschlagen|ungültig|nicht|erreur|échec|impossible|invalide|inválid[oa]|no se pudo)',
    '失败|错误|无效|不能|无法|不可|必须|必填|请(?:输入|填写|选择)|已存在|已被|不足|冲突|未能|不成功',
  ].join('|'),
  'i',
);
const EXPLICIT_SUCCESS = /\b(?:success|succeeded|thank you|erfolgreich|succès|correctamente)|éxito|成功/i;
const DONE =
  /\b(?:saved|created|added|updated|sent|submitted|booked|confirmed|copied|published|completed?|uploaded|placed|applied|done|welcome|gespeichert|enregistré|guardado)|已(?:保存|添加|创建|更新|发送|提交|复制|完成)/i;
const UNDONE = /\b(?:deleted|removed|cancell?ed|cleared|archived|gelöscht|supprimé|eliminado)|已(?:删除|移除|取消)/i;
const EMPTY =
  /^\W*(?:no|0) (?:[\p{L}-]+ ){0,3}(?:results?|match(?:es)?|data|items?|records?|rows|entries|found|yet|available|here|to (?:show|display))\b|^\W*no \p{L}+s\W*$|^\W*nothing (?:here|found|to show|yet|matche[sd])|\b(?:is empty|there (?:is|are) no|(?:have|has) no|(?:haven't|don't have) .*\b(?:any|yet))\b|暂无|没有找到|还没有/iu;

type Tone = 'success' | 'error';

/**
 * How a message says that things went, from its words and from how it is `drawn`. Nothing when neither tells, or when
 * they disagree. Quoted text is left out, since it is mostly a record's name.
 */
export function toneOf(message: string, drawn?: Tone): Tone | undefined {
  const words = message.replace(/"[^"]*"|“[^”]*”/g, '').replaceAll('’', "'");
  const isExplicit = EXPLICIT_SUCCESS.test(words);
  if (FAILURE.test(words)) return drawn === 'success' || (isExplicit && /[.!] /.test(words)) ? undefined : 'error';
  // Many apps confirm a deletion in red.
  if (UNDONE.test(words)) return 'success';
  if (!isExplicit && !DONE.test(words)) return drawn;
  return drawn === 'error' ? undefined : 'success';
}

/** Whether a line that is no notice announces a success by itself. "Completed" may be a status or a tab. */
export function announcesSuccess(line: string): boolean {
  return EXPLICIT_SUCCESS.test(line) && toneOf(line) === 'success';
}

/** Whether a line says that a list has no rows. */
export function saysEmpty(line: string): boolean {
  return EMPTY.test(line.replaceAll('’', "'"));
}
