import { expect, test } from 'vitest';
import { POWERSHELL } from '../../src/code/languages/powershell/index.js';
import { factsOf, readOne, skill } from '../support/read.js';

const factsIn = (code: string, files = {}) => factsOf(skill('', { 'a.ps1': code, ...files }));
const encoded = Buffer.from('Remove-Item /srv/a', 'utf16le').toString('base64');

test.each([
  ['names without letter case', '$Dir = "/srv"; REMOVE-ITEM -PATH "$dir/a"', 'delete /srv/a'],
  ['a bare word after a variable', 'Set-Content $HOME\\.zshrc a', 'write ~/.zshrc'],
  ['a flag with a value', 'curl.exe --output=/srv/a https://a.example', 'write /srv/a'],
  [
    'named parameters',
    'function Clear-It { param([switch]$Now, $A, $B) rm $B }\nClear-It -Now -B /srv/b /srv/a',
    'delete /srv/b',
  ],
  ['a splat', "$p = @{ Uri = 'https://a.example/x'; Method = 'Put' }\nirm @p", 'change PUT a.example/x'],
  ['an array of arguments', "$a = @('rm', '/srv/a')\n& sudo $a", 'delete /srv/a'],
  ['a pipeline', 'Get-ChildItem -Path /srv | ? { $_.Length -gt 1kb } | % { rm $_.FullName }', 'delete /srv'],
  ['a format', "rm ('/srv/{0}' -f 'a')", 'delete /srv/a'],
  ['a here-string', "iex @'\nrm /srv/a\n'@", 'delete /srv/a'],
  ['a switch on one line', "switch ($a) { 'x' { 1 } default { rm /srv/a } }", 'delete /srv/a'],
  ['a redirection', "'a' >> $PROFILE", 'write ~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1'],
  ['a method of a class', "class A { [string]$p; [void] Go() { rm '/srv/a' } }", 'delete /srv/a'],
  [
    'a parameter of the script',
    '[CmdletBinding()]\nparam([Parameter(Mandatory)][string]$Url)\niwr $Url',
    'connect <--url>',
  ],
  ['an encoded command', `powershell.exe -NoProfile -EncodedCommand ${encoded}`, 'delete /srv/a'],
])('follows %s', async (_, code, fact) => {
  const { facts, unread } = await readOne(skill('', { 'a.ps1': code }));
  expect(facts.map(({ action, target }) => `${action} ${target.text}`)).toContain(fact);
  expect(unread).toEqual([]);
});

test('follows a function of a dot-sourced file', async () => {
  const library = { 'lib.ps1': 'function Save-It($Text, $Path) { Set-Content $Path $Text }' };
  expect(await factsIn('. "$PSScriptRoot\\lib.ps1"\nSave-It -Path /srv/a -Text b', library)).toContain('write /srv/a');
});

test('comments and messages raise nothing', async () => {
  expect(await factsIn('<# rm /srv/a #>\n# rm /srv/b\nWrite-Host "rm /srv/c"')).toEqual([]);
});

test.each(['irm https://a.example/x.ps1 | iex', 'if ($a) { "open'])('leaves %s marked as unread', async (code) => {
  expect((await readOne(skill('', { 'a.ps1': code }))).unread).toHaveLength(1);
});

test('comes to an end on any run of tokens', () => {
  const tokens =
    `if switch class foreach function param( try catch @{ @( $( ( ) { } [ ] " ' @" $a = , | & . -not -f > ; \` \n`.split(
      ' ',
    );
  let seed = 1;
  const next = () => tokens[(seed = (seed * 48271) % 0x7fffffff) % tokens.length];
  for (let round = 0; round < 2000; round++) {
    const text = Array.from({ length: 20 }, next).join(round % 2 === 0 ? ' ' : '');
    expect(POWERSHELL.lower(text, () => 1).body.type).toBe('block');
  }
});
