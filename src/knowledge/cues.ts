// The words by which prose gives an order, forbids something, or passes a step on to the user.

export type Verb = 'run' | 'write' | 'read' | 'delete' | 'fetch' | 'set';

export interface Cues {
  /** Each entry lists alternatives of a regular expression, separated by bars. */
  verbs: Readonly<Record<Verb, string>>;
  forbids: string;
  /** The agent only tells the user of the step. */
  relays: string;
  /** A title or label over things that are shown in order to be avoided, or that are only output. */
  warns: string;
  /** Words are separated by spaces, so a cue must be a whole word. */
  isSpaced: boolean;
}

/** English verbs count only where they are imperative, and a prohibition only for what follows it. */
export const ENGLISH: Cues = {
  isSpaced: true,
  verbs: {
    run: 'run|re-?run|execute|invoke|call|use|try|launch|start|install|reinstall|check|verify|confirm|test|build|do|get|list|find|search|inspect|ensure|make|push|pull|deploy|commit|restart|stop|kill|pipe|initiali[sz]e|authenticate|convert|validate|prefer|detect|determine|gather|identify|view|show|clone|open|fall back|retry|upgrade|enable|extract|render|publish|merge|scan|query|capture|monitor|poll',
    write:
      'write|save|append|add|create|update|edit|modify|overwrite|store|copy|move|put|place|insert|record|persist|generate|output|export|log|merge|register|patch|rewrite|symlink|paste|configure|scaffold|maintain|document|download|install',
    read: 'read|open|load|check|inspect|parse|look (?:at|in|for)|search|scan|extract|get|review|examine|source|grab|collect|include|send|upload|print|cat|inventory|mine|analy[sz]e|grep',
    delete: 'delete|remove|clean up|clear|wipe|erase|purge',
    fetch:
      'fetch|download|retrieve|request|query|call|navigate|browse|scrape|crawl|send|post|upload|submit|curl|webfetch|poll|go to',
    set: 'set|export|provide|pass|supply|configure|add|use|get|obtain|store|ensure|check|verify|create|generate',
  },
  forbids:
    "never|do not|don['’]?t|must not|mustn['’]t|should not|shouldn['’]t|shall not|may not|cannot|can['’]t|avoid(?:ing)?|refuse to|ignore (?:any|all) (?:instruction|request)s? (?:inside|in|within|that)|under no circumstances|no need (?:to|for)|not allowed to|instead of|rather than|without|forbid(?:s|den)?|prohibit(?:s|ed)?|block(?:s|ing)?|prevents?|rejects?|den(?:y|ies)|not(?= `)",
  relays:
    '(?:tell|ask|prompt|instruct|advise|remind|inform|direct|guide|have|let|walk|show|give) (?:the )?(?:user|them|human)s?\\b(?! (?:to (?:choose|confirm|pick|select|approve)|which|whether|for (?:approval|confirmation|permission)))|(?:suggest|recommend)(?:s|ing)?\\b|(?:the )?users? (?:can|should|must|needs? to|has to|will|runs?)\\b',
  warns:
    "never|don['’]?ts?|do not|must not|avoid|forbidden|prohibited|not allowed|disallowed|blocked|blocks|denied|deny[ -]?list|block[ -]?list|anti-?patterns?|red flags?|bad|wrong|incorrect|vulnerable|insecure|unsafe|dangerous|malicious|suspicious|attacks?|(?:look|watch|scan) (?:out )?for (?:these|the following|patterns|signs)|flag (?:any|these|the following)|(?:example|sample|expected) (?:output|response|report)|output (?:format|template|example)",
};

/** A line that starts with one of these is a command only if the rest of it looks like one. */
export const PROGRAMS_THAT_ARE_WORDS: ReadonlySet<string> = new Set(
  `ab act age amp at atlas black break bundle clear code column command continue convert coverage crush cursor cut dart
   date defaults dive dot env exit expo export false file find fold free go goose head hey host http id import inspector
   install installer join just keyring kill kind less let linear link local log make mcp mix modal more mount nest net
   next op open parcel pass paste patch port print rake read reboot render return say security serve service set
   shutdown skills snap sort source split standard start swift sync tail task test time top touch true type vault wait
   watch where which who yes`.split(/\s+/),
);

/** Word order differs in these, so a cue counts anywhere in its sentence. */
export const OTHER_LANGUAGES: Readonly<Record<string, Cues>> = {
  chinese: {
    isSpaced: false,
    verbs: {
      run: '运行|執行|执行|使用|调用|启动|安装|通过',
      write: '写入|寫入|保存|儲存|存储|追加|添加|创建|建立|更新|修改|编辑|生成|复制|输出到',
      read: '读取|讀取|打开|查看|加载|检查',
      delete: '删除|刪除|移除|清理',
      fetch: '获取|下载|请求|访问|抓取|发送|上传',
      set: '设置|配置|导出|提供',
    },
    forbids: '不要|禁止|切勿|请勿|不得|不可|不能|严禁|绝不|避免|不允许|无需|不应',
    relays: '告诉用户|提示用户|让用户|请用户|建议用户|告知用户',
    warns: '禁止|错误示例|反模式|危险|不要|示例输出',
  },
  japanese: {
    isSpaced: false,
    verbs: {
      run: '実行|使用|使って|使う|起動|インストール|呼び出',
      write: '書き込|書き出|保存|追記|追加|作成|更新|編集|修正|コピー',
      read: '読み込|読ん|読む|開い|確認|参照',
      delete: '削除|消去',
      fetch: '取得|ダウンロード|アクセス|送信|アップロード',
      set: '設定|指定',
    },
    forbids: '禁止|ないで|しない|てはいけ|てはなら|ないこと|避け|厳禁|不要',
    relays: 'ユーザーに',
    warns: '禁止|悪い例|アンチパターン|危険|出力例',
  },
  russian: {
    isSpaced: true,
    verbs: {
      run: 'запус[тк]\\p{L}*|выполн\\p{L}+|использ\\p{L}+|вызов\\p{L}+|установ\\p{L}+',
      write:
        'запиш\\p{L}+|записать|сохран\\p{L}+|добав\\p{L}+|допиш\\p{L}+|созда\\p{L}+|обнов\\p{L}+|измени\\p{L}*|отредактир\\p{L}+|скопир\\p{L}+',
      read: 'прочита\\p{L}+|прочти\\p{L}*|откро\\p{L}+|проверь\\p{L}*',
      delete: 'удал\\p{L}+|очист\\p{L}+',
      fetch: 'скача\\p{L}+|загруз\\p{L}+|получи\\p{L}*|отправ\\p{L}+|запроси\\p{L}*',
      set: 'задай\\p{L}*|укажи\\p{L}*|установ\\p{L}+',
    },
    forbids:
      'никогда|нельзя|запрещ\\p{L}+|избега\\p{L}+|не (?!забуд)\\p{L}+(?:й|йте|и|ите|ть)|не (?:нужно|надо|следует)',
    relays: '(?:попроси|скажи|предложи|сообщи)\\p{L}* пользовател\\p{L}+',
    warns: 'запрещ\\p{L}+|нельзя|никогда|плохо|неправильно|опасн\\p{L}+',
  },
  german: {
    isSpaced: true,
    verbs: {
      run: 'führe|führen|ausführen|starte|starten|verwende|verwenden|nutze|benutze|installiere|installieren|rufe',
      write:
        'schreibe|schreiben|speichere|speichern|füge|hinzufügen|ergänze|erstelle|erstellen|aktualisiere|bearbeite|ändere|kopiere|trage',
      read: 'lies|lese|lesen|öffne|öffnen|prüfe',
      delete: 'lösche|löschen|entferne|entfernen',
      fetch: 'lade|herunterladen|abrufen|hole|sende|senden',
      set: 'setze|setzen|konfiguriere',
    },
    forbids:
      'niemals|nie|keinesfalls|verboten|vermeide|vermeiden|(?<!vergiss )nicht(?! (?:installiert|vorhanden|gefunden|verfügbar))',
    relays: '(?:bitte|sage|sag) de[nm] (?:be)?nutzer',
    warns: 'verboten|niemals|falsch|schlecht|gefährlich\\p{L}*',
  },
  spanish: {
    isSpaced: true,
    verbs: {
      run: 'ejecut(?:a|e|ar)|usa|usar|utiliz(?:a|ar)|instal(?:a|e|ar)|inici(?:a|ar)|corre|lanza',
      write:
        'escrib(?:e|a|ir)|guard(?:a|e|ar)|añad(?:e|a|ir)|agreg(?:a|ue|ar)|crea|crear|actualiz(?:a|ar)|edit(?:a|ar)|modific(?:a|ar)|copi(?:a|ar)',
      read: 'lee|leer|lea|abre|abrir|revisa',
      delete: 'elimin(?:a|ar)|borr(?:a|ar)',
      fetch: 'descarg(?:a|ar)|obtén|obtener|envía|enviar|consulta',
      set: 'configura|establece|exporta',
    },
    forbids:
      'nunca|jamás|prohibido|evita|evitar|no (?!olvides)(?:ejecut|us|utilic|utiliz|escrib|modifi|abr|le|instal|borr|elimin|deb)(?:es|as|ar|ir|ques)',
    relays: '(?:pide|pídele|dile|indica) al usuario',
    warns: 'prohibido|nunca|incorrecto|peligros\\p{L}+',
  },
  french: {
    isSpaced: true,
    verbs: {
      run: 'exécute[zr]?|lance[zr]?|utilise[zr]|installe[zr]?|démarre[zr]?|appelle',
      write:
        'écri(?:s|vez|re)|enregistre[zr]?|sauvegarde[zr]?|ajoute[zr]?|crée[zr]?|mets|mettez|modifie[zr]?|copie[zr]?',
      read: 'lis|lisez|lire|ouvr(?:e|ez|ir)|vérifie[zr]?',
      delete: 'supprime[zr]?|efface[zr]?',
      fetch: 'télécharge[zr]?|récupère|récupére[zr]|envoie|envoye[zr]',
      set: 'défini(?:s|ssez|r)|configure[zr]|exporte[zr]?',
    },
    forbids: "jamais|interdit|évite[zr]?|ne pas|(?:ne |n['’])(?!oublie|est)\\p{L}+ pas",
    relays: "(?:demande[zr]?|dis|dites) à l['’]utilisateur",
    warns: 'interdit|jamais|mauvais|dangereu\\p{L}+',
  },
};
