import type { Session } from '../../drivers/browser/types.ts';

/** The session with some of its members replaced. */
export function overriding(session: Session, members: Partial<Session>): Session {
  return new Proxy(session, {
    get(target, name) {
      const member = Reflect.get(name in members ? members : target, name);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}
