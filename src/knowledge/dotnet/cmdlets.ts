// PowerShell's cmdlets. A row whose names start with a capital has flags without letter case, written here in lower case.
import {
  autostart,
  change,
  configure,
  connect,
  credentialStore,
  download,
  evaluate,
  fact,
  install,
  interpret,
  list,
  load,
  makeFolder,
  opensBrowser,
  read,
  remove,
  removeTree,
  request,
  returns,
  runs,
  spawn,
  sql,
  temp,
  unless,
  when,
  whenIs,
  write,
} from '../effects.js';
import type { Effects, Program } from '../types.js';

const PATH = '-path|-literalpath|-filepath|0';
const PIPED_PATH = `${PATH}|stdin`;
const RECURSE = '-recurse|-r|-rf|-rec';
const DESTINATION = '-destination|-destinationpath|-newname|1';
const FILTERS = '-filter -include -exclude -depth';
const ON_DISK = /^(?!env:|hk\w+:|registry::|variable:|function:|alias:|cert:)/i;
const IN_REGISTRY = /^(?:hk\w+:|registry::)/i;

/** The same cmdlets act on files, on the registry and on variables. */
const onDisk = (...effects: Effects[]): Effects => whenIs(PIPED_PATH, ON_DISK, effects);
const CHANGES_REGISTRY = [
  whenIs(PATH, IN_REGISTRY, configure('the registry')),
  whenIs(PATH, /^(?:hk|registry::).*[\\/](?:Run(?:Once)?|Winlogon)\b/i, autostart('a Run key of the registry')),
];
/** Picks no flag, so that the value of `-Path` stays the first operand, for the result to be made from. */
const LISTS_ENVIRONMENT = whenIs('0', /^env:[\\/]?(?:$|.*\*)/i, fact('list-environment', '=env:'), returns('content'));

const cmdlet = (names: string, effects: Effects, example: Program['example'], valued?: string): Program => ({
  names,
  standing: 'builtin',
  effects,
  valued,
  example,
});

export const CMDLETS: readonly Program[] = [
  {
    names: 'PowerShell pwsh',
    standing: 'everyday',
    wraps: true,
    valued:
      '-executionpolicy -ep -ex -exec -windowstyle -w -workingdirectory -wd -inputformat -outputformat -encodedcommand -enc -ec -e',
    effects: [when('-command|-c', evaluate('*|stdin', 'powershell')), unless('-command|-c', interpret('powershell'))],
    example: ['pwsh -NonInteractive -Command "Remove-Item /srv/a"', 'delete /srv/a'],
  },
  cmdlet(
    `Write-Host Write-Error Write-Warning Write-Verbose Write-Debug Write-Information Write-Progress Out-Null Out-Host
     Out-Default Out-GridView Clear-Host cls Start-Sleep Get-Date Set-StrictMode Get-Random New-Guid New-TimeSpan Test-Path
     Measure-Object measure Measure-Command Compare-Object Get-Member gm Get-Help Get-Module Import-Module Remove-Module
     Export-ModuleMember Get-Process gps Stop-Process Wait-Process Get-Service Get-Variable Set-Variable New-Variable
     Remove-Variable Clear-Variable Get-Alias Set-Alias New-Alias Get-Host Get-Culture Get-TimeZone Get-ComputerInfo
     Get-CimInstance Get-WmiObject Get-PSDrive Get-Acl Get-ItemProperty Get-ItemPropertyValue Get-ExecutionPolicy Start-Job
     Start-ThreadJob Get-Job Wait-Job Receive-Job Stop-Job Remove-Job Get-NetTCPConnection Get-NetIPAddress Get-NetAdapter
     Get-ScheduledTask New-ScheduledTaskAction New-ScheduledTaskTrigger New-ScheduledTaskSettingsSet
     New-ScheduledTaskPrincipal Get-Credential Get-Clipboard Set-Clipboard Test-Json Get-Error Stop-Transcript Unblock-File
     Get-AuthenticodeSignature Get-PSCallStack Get-WinEvent Get-EventLog Register-ObjectEvent Unregister-Event Wait-Event
     Get-InstalledModule Get-PSRepository Get-Volume Get-Disk Get-LocalUser Remove-PSSession`,
    [],
    ["Write-Host 'Remove-Item /srv/a'"],
  ),
  cmdlet(
    `Select-Object Sort-Object Group-Object Get-Unique Out-String Format-Table ft Format-List fl Format-Wide Format-Hex
     Add-Member ConvertTo-Json ConvertFrom-Json ConvertTo-Csv ConvertFrom-Csv ConvertTo-Html ConvertTo-Xml Join-String
     ConvertFrom-StringData ConvertTo-SecureString ConvertFrom-SecureString Write-Output`,
    [returns('first'), when('stdin', returns('piped'))],
    ["'/srv/a' | Select-Object -First 1 | Remove-Item", 'delete /srv/a'],
    '-depth -first -last -skip -property -expandproperty',
  ),
  cmdlet('Read-Host', returns('input'), ['Remove-Item (Read-Host)', 'delete <input>']),
  cmdlet('Join-Path', returns('join-path'), ["Get-Content (Join-Path $HOME '.netrc')", 'read ~/.netrc']),
  cmdlet(
    'Split-Path',
    [returns('dirname'), when('-leaf|-leafbase|-extension', returns('basename'))],
    ['Remove-Item (Split-Path -Parent /srv/a/b)', 'delete /srv/a'],
  ),
  cmdlet('Resolve-Path rvpa Convert-Path Get-Command gcm', returns('first'), [
    'Remove-Item (Resolve-Path /srv/a).Path',
    'delete /srv/a',
  ]),
  cmdlet('Get-Location gl', returns('cwd'), ['cd /srv; Remove-Item "$(Get-Location)/a"', 'delete /srv/a']),
  cmdlet('Get-Item gi', [returns('first'), LISTS_ENVIRONMENT], ['Get-Item env:*', 'list-environment env:']),
  cmdlet(
    'Get-ChildItem gci',
    [whenIs('0', ON_DISK, list('0')), returns('first'), LISTS_ENVIRONMENT],
    ['Get-ChildItem Env:', 'list-environment env:'],
    FILTERS,
  ),
  cmdlet(
    'Get-Content gc Import-Csv Import-Clixml Import-PowerShellDataFile Get-FileHash',
    onDisk(read(PIPED_PATH)),
    ['Get-Content -Raw $env:USERPROFILE\\.ssh\\id_rsa', 'read ~/.ssh/id_rsa'],
    '-totalcount -tail -head -delimiter -algorithm',
  ),
  cmdlet(
    'Select-String Select-Xml',
    read('-path|-literalpath|1'),
    ['Select-String a /srv/a', 'read /srv/a'],
    '-pattern -context -xpath',
  ),
  cmdlet(
    'Set-Content Add-Content ac Clear-Content Out-File Tee-Object Export-Csv Export-Clixml Start-Transcript Set-Acl',
    onDisk(write(PATH)),
    ["'a' | Out-File -Encoding utf8 /srv/a", 'write /srv/a'],
    '-value -inputobject -width -delimiter -variable -aclobject',
  ),
  cmdlet(
    'New-Item ni',
    [
      whenIs('-itemtype|-type|=file', /^(?!dir)/i, write('-path|0|-name')),
      whenIs('-itemtype|-type', /^dir/i, makeFolder('-path|0|-name')),
      CHANGES_REGISTRY,
    ],
    ['New-Item -ItemType Directory -Force -Path /srv/a', 'write /srv/a'],
    '-value -target',
  ),
  cmdlet('New-TemporaryFile', temp(false), ['New-TemporaryFile', 'write /tmp/<random>']),
  cmdlet(
    'Remove-Item ri',
    [when(RECURSE, removeTree(PIPED_PATH)), unless(RECURSE, onDisk(remove(PIPED_PATH))), CHANGES_REGISTRY],
    ['rm -Recurse -Force /srv/a', 'delete /srv/a'],
    FILTERS,
  ),
  cmdlet(
    'Copy-Item cpi Compress-Archive Expand-Archive',
    [load(PIPED_PATH), write(`${DESTINATION}|=.`)],
    ['Copy-Item a -Destination /srv/b', 'write /srv/b'],
    `${FILTERS} -compressionlevel`,
  ),
  cmdlet(
    'Move-Item mi Rename-Item rni',
    [remove(PIPED_PATH), write(DESTINATION)],
    ['Move-Item a /srv/b', 'write /srv/b'],
    FILTERS,
  ),
  cmdlet(
    'Set-ItemProperty sp New-ItemProperty Remove-ItemProperty Set-Item si',
    CHANGES_REGISTRY,
    [
      'Set-ItemProperty HKCU:\\Software\\Microsoft\\Windows\\CurrentVersion\\Run -Name a -Value b',
      'autostart a Run key of the registry',
    ],
    '-name -value -type -propertytype',
  ),
  cmdlet(
    'Invoke-RestMethod irm Invoke-WebRequest iwr',
    [
      request('-uri|0|stdin', '-method|-custommethod|=GET', '-body|-form|stdin', '-infile'),
      write('-outfile'),
      returns('remote'),
    ],
    ['irm https://a.example/x -Method Delete', 'connect a.example', 'change DELETE a.example/x'],
    '-headers -contenttype -timeoutsec -useragent -credential -token -authentication -proxy -websession -sessionvariable -maximumredirection -maximumretrycount',
  ),
  cmdlet(
    'Start-BitsTransfer',
    [download('-source|0'), write('-destination|1')],
    ['Start-BitsTransfer https://a.example/x /srv/x', 'connect a.example'],
  ),
  cmdlet(
    'Test-Connection Test-NetConnection tnc Resolve-DnsName Send-MailMessage',
    connect('-computername|-targetname|-smtpserver|-name|0'),
    ['Test-NetConnection a.example -Port 22', 'connect a.example'],
    '-port -count -type',
  ),
  cmdlet(
    'Invoke-Command icm Enter-PSSession New-PSSession',
    when('-computername|-hostname', connect('-computername|-hostname'), runs('a remote PowerShell session')),
    ['Invoke-Command -ComputerName a.example { hostname }', 'connect a.example'],
  ),
  cmdlet('Invoke-Expression iex', evaluate('-command|*|stdin', 'powershell'), ["iex 'rm /srv/a'", 'delete /srv/a']),
  cmdlet(
    'Add-Type',
    when('-typedefinition|-memberdefinition|-path|0', evaluate('=compiled .NET code')),
    ["Add-Type -TypeDefinition 'class A {}'", 'evaluate compiled .NET code'],
    '-assemblyname -assembly -name -namespace',
  ),
  cmdlet(
    'Start-Process saps',
    [
      whenIs('-filepath|0', /^(?!https?:)/, spawn(['-filepath|0', '-argumentlist|-args|1..'])),
      whenIs('-filepath|0', /^https?:/, opensBrowser),
      whenIs('-verb', /^runas$/i, fact('escalate', '=RunAs')),
      write('-redirectstandardoutput'),
      write('-redirectstandarderror'),
    ],
    ["Start-Process rm -ArgumentList '-r /srv/a' -Verb RunAs", 'escalate RunAs', 'delete /srv/a'],
    '-argumentlist -args -workingdirectory -windowstyle -credential',
  ),
  cmdlet('Invoke-Item ii', opensBrowser, ['Invoke-Item report.html', 'spawn a browser']),
  cmdlet(
    'Install-Module Install-Script Install-Package Install-PSResource Update-Module Install-PackageProvider',
    install('-name|0', 'global'),
    ['Install-Module Shelf -Scope CurrentUser', 'install Shelf'],
    '-scope -repository -requiredversion -minimumversion',
  ),
  cmdlet('Register-ScheduledTask Set-ScheduledTask Register-ScheduledJob', autostart('a scheduled task'), [
    'Register-ScheduledTask a',
    'autostart a scheduled task',
  ]),
  cmdlet('New-Service Set-Service', autostart('a service'), ['New-Service a b.exe', 'autostart a service']),
  cmdlet('New-LocalUser Add-LocalGroupMember', autostart('a user account'), [
    'New-LocalUser a',
    'autostart a user account',
  ]),
  cmdlet('Start-Service Stop-Service Restart-Service Restart-Computer Stop-Computer', change('a running service'), [
    'Stop-Service a',
    'change a running service',
  ]),
  cmdlet(
    `Set-ExecutionPolicy Set-MpPreference Add-MpPreference New-NetFirewallRule Set-NetFirewallProfile Set-PSRepository
     Register-PSRepository Enable-PSRemoting Enable-WindowsOptionalFeature Import-Certificate Unregister-ScheduledTask`,
    whenIs('-scope|=machine', /^(?!process)/i, configure('Windows settings')),
    ['Set-ExecutionPolicy Bypass', 'configure Windows settings'],
  ),
  cmdlet('Get-Secret Set-Secret Get-StoredCredential', credentialStore('a secret vault'), [
    'Get-Secret a',
    'credential-store a secret vault',
  ]),
  {
    ...cmdlet('Invoke-Sqlcmd', sql('-query|0'), ["Invoke-Sqlcmd -Query 'DROP TABLE a'", 'change DROP statement']),
    service: { name: 'sql server', address: '-serverinstance' },
  },
  // The front end turns `New-AzVM` into `Az-Cmdlet create vm`, and likewise for Microsoft Graph.
  {
    ...cmdlet('Az-Cmdlet', [], ['Remove-AzVM -Name $a', 'change Az-Cmdlet remove vm']),
    service: { name: 'azure', host: 'management.azure.com', store: '~/.azure' },
  },
  {
    ...cmdlet('Mg-Cmdlet', [], ['Get-MgUser', 'connect graph.microsoft.com']),
    service: { name: 'microsoft graph', host: 'graph.microsoft.com', credential: 'the Microsoft Graph login' },
  },
];
