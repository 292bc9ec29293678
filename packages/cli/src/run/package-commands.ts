import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isFile, listAncestors, manifests } from '@backtrail/config';

/**
 * The script of the command `name` of a dependency of the working directory's package, or of one above it. The
 * manifests are read, since an entry of node_modules/.bin may be a shell script.
 */
export function findPackageCommand(name: string): string | undefined {
  for (const directory of listAncestors(process.cwd())) {
    const { dependencies, devDependencies } = manifests.findOwner(directory)?.json ?? {};
    for (const packageName of [
      name,
      ...Object.keys({ ...(dependencies as object), ...(devDependencies as object) }),
    ]) {
      const manifest = manifests.findInstalled(directory, packageName);
      const bin = manifest?.json['bin'];
      const scripts = (typeof bin === 'string' ? { [basename(packageName)]: bin } : (bin ?? {})) as Record<
        string,
        string
      >;
      const file = Object.hasOwn(scripts, name) && join(dirname(manifest!.file), scripts[name]!);
      if (file && isFile(file)) return realpathSync(file);
    }
  }
  return undefined;
}
