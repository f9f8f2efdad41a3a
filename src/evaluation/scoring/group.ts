export { byId, compareText, count, groupBy } from '../../utils/group.ts';
