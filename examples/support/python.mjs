import { lstatSync } from 'node:fs';
import { cp, mkdir, readdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE, run } from './cache.mjs';

/** The path of a program in an app's virtual environment. */
export const programOf = (app, name) => join(CACHE, app, 'bin', name);

/** The folder that holds an app's installed packages. */
export async function sitePackages(app) {
  const script = 'import sysconfig; print(sysconfig.get_path("purelib"))';
  return (await run(programOf(app, 'python'), ['-c', script])).trim();
}

/**
 * Puts a copy of `file` into the overlay. Python imports a package from one place, so all else in the folders that lead to
 * the file is linked.
 */
export async function copyToOverlay(app, file, overlay) {
  const [name, ...parts] = file.split('/');
  let [source, target] = [join(await sitePackages(app), name), join(overlay, name)];
  for (const part of parts) {
    if (await unlinkIfNotOwn(target)) {
      await mkdir(target);
      for (const entry of await readdir(source)) {
        // Through a link, the bytecode of an edited file would be written into the installed app.
        if (entry !== '__pycache__') await symlink(join(source, entry), join(target, entry));
        else await cp(join(source, entry), join(target, entry), { recursive: true });
      }
    }
    [source, target] = [join(source, part), join(target, part)];
  }
  if (await unlinkIfNotOwn(target)) await cp(source, target);
  return target;
}

/** False when an earlier edit has already made this file or folder the overlay's own. */
async function unlinkIfNotOwn(path) {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false) return false;
  await rm(path, { force: true });
  return true;
}
