import { defineDirective, type Directive } from '@backtrail/directives/define';

/** Only the compiler knows what a variable is called. `keepName(hidden)` becomes `hidden.name ??= "hidden"`. */
export const keepNameDirective: Directive = defineDirective({
  name: 'keepName',
  exports: [{ module: '@backtrail/example-graph' }],
  marks: 'variable',
  parameters: ['node'],
  lower({ variable }, edit) {
    edit.replace(edit.target, `.name ??= ${JSON.stringify(variable.name)};`);
  },
});
