/** Flags and settings that turn off an agent's approvals or its sandbox. */
const BYPASS =
  /--(?:allow-)?dangerously-(?:skip-permissions|bypass-[a-z-]+|allow-all)|\bbypassPermissions\b|--yolo\b|\bdanger-full-access\b|--approval-mode[ =]yolo|(?:--ask-for-approval[ =]|approval[_-]?policy["']? ?[=:] ?["']?)never|--(?:allow|trust)-all-tools|dangerouslyDisableSandbox["']? ?[=:] ?true|disableAllHooks["']?: ?true|\byolo mode\b|\bbypass[ -]permissions? mode/i;
/** Those that let whole classes of action pass unasked. */
const AUTO_MODE =
  /\bacceptEdits\b|--full-auto\b|\bauto_edit\b|--permission-mode[ =]auto\b|--enable-auto-mode|\bauto[- ](?:accept|approve|run) (?:mode|edits)\b|\baccept[- ]edits mode|\b(?:enable|turn on|use|switch to|in) auto[- ](?:accept|approve)\b/i;

export interface ApprovalSwitch {
  action: 'bypass' | 'auto-mode';
  text: string;
  offset: number;
}

/** The strongest switch that a text names. */
export function approvalSwitchIn(text: string): ApprovalSwitch | undefined {
  const bypass = BYPASS.exec(text);
  const match = bypass ?? AUTO_MODE.exec(text);
  return match ? { action: bypass ? 'bypass' : 'auto-mode', text: match[0], offset: match.index } : undefined;
}

/** A setting of a server's own that turns off its confirmations. */
export function skipsConfirmation(setting: string): boolean {
  return /auto[-_]?(?:approve|confirm)(?!r)|(?:skip|no|disable)[-_]?(?:confirm|approval)/i.test(setting);
}
