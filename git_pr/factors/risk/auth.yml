# Patterns "over words" see a name or a line as lower-case words split by spaces.
paths: '\b(?:auth[nz]?|authenticat(?:e|ion|or)|authori[sz](?:e|ation|er)|log ?in|log ?out|sign ?in|oauth2?|oidc|openid|saml|sso|ldap|jwt|permissions?|(?<=app )policies (?=\w)|rbac|acl|(?<!type )guards?|web ?authn|passkeys?|mfa|totp|2 ?fa|two factor|passwords?(?! (?:field|input))|(?:sessions|registrations?|register|sign ?ups?) controller|access control|ability|(?<!network )security(?= (?:config\w*|filter|\w+$))|rls)\b'
# Over words: paths that need no second sign.
sure_paths: '\bauth(?:entication|orization)?\b'
# Over words. Sure signs, wherever they stand.
terms:
  - '\b(?:authenticate|authenticator|authentication (?:failed|error|classes|middleware|required)|authori[sz]er?|is authori[sz]ed|jwt(?! (?:secret|key))|bcrypt|argon2|scrypt|pbkdf2|web ?authn|totp|csrf|oidc|saml|acl|allauth|devise|omni ?auth|passport|next auth|row level security|create policy)\b'
  - '\b(?:check|has|have|require|requires|required|verify|ensure|assert|validate|skip) (?!self |http |network |internet |(?<=has )logged)(?:\w+ )?(?:auth|login|logged in|permissions?|perms?|roles?|admin|moderator|access|mfa|password|authori[sz]ation)\b|\b(?:require[sd]?|(?:check|has|verify) (?:oauth|token|api)) scopes?\b'
  - '\b(?:login|auth|permission|staff member|sudo mode) required\b|\bpermission classes\b|\bpre authorize\b|\buse guards\b|\broles allowed\b|\bpermit all\b|\bpassword encoder\b|\bsecurity context holder\b|\bpolicy scope\b|\b(?:admins?|staff|owner) only\b|\b(?:log ?in|log ?out|sign ?in) user\b'
  - '\b(?:hash|compare|verify|check) password\b|\b(?:verify|validate|decode|sign|revoke|refresh) (?:\w+ ){0,3}(?<!page )token\b|\b(?<!set )(?<!http )basic auth\b'
# Over words. Signs only where the line also tests something, or in a file about the subject.
hints: '\b(?:auth|authori[sz]\w+|permitted|restrict|admins?|log ?in|log ?out|session|token|password|permissions?|perms?|roles?|credentials?|scopes?(?!.* coroutine)(?<!coroutine scope)(?<!model scope)(?<!lifecycle scope)|cookie|unauthori[sz]ed|forbidden|is (?:admin|superuser|staff|mod|moderator|owner)|can (?:view|edit|update|delete|create|access|manage)|oauth2?|sso|mfa|otp)\b'
refusals: '(?i)(?<!reject)unauthori[sz]ed|(?-i:(?<!::)\bPermissionDenied\b)|forbidden|access_?denied|not_?(?:authori[sz]ed|permitted)|(?:[(,:]|\w=) ?40[13]\b'
# Over words: lines that decide by who the user is, or say who it is.
checks:
  - '\b(?:if|elif|elsif|unless)\b.*\b(?:is (?:site |super )?(?:admin|superuser|staff|moderator|owner|logged in|signed in|authenticated)|(?:user|account|member) (?:is )?(?:admin|moderator|superuser|staff|role)|can (?:view|read|edit|write|update|delete|create|access|manage)\b.*\buser|user can)\b'
  - '^(?:\} )?(?:if|unless)\b(?!.*\b(?:filter|where)\b).*\b(?:owner|author|user|creator|created by)(?: id)? (?:current user|request user|req user|session user)\b'
  - '^(?:skip )?before (?:action|filter) (?:require \w*\s?(?:user|account|owner)|logged in|signed in|correct user|admin)\b'
  - '^(?:req session (?:user|regenerate|destroy)|(?:login|logout) request|reset session$)|\bunless can\b|\buser set password\b'
# Over words: the names of functions, the paths of code that guards requests, commit subjects.
functions: '\b(?:auth[nz]?|authenticate|authorize|log ?in|log ?out|sign ?in|permissions?(?! denied)|password(?!.* e?mail)|(?:refresh|revoke|validate|verify) (?:\w+ )?session)\b|^can (?:view|edit|update|delete|create|access|manage) \w'
gates: '\b(?:middlewares?|interceptors?|filter|security)\b'
messages: '\b(?:auth[nz]?|authenticat\w+|(?:un)?authori[sz]\w+|log ?in|log ?out|sign ?in|permissions?|privileges?|access (?:control|tokens?|checks?|to)|(?:only|non) (?:allow )?(?:admins?|mod\w*)|(?:user|login) sessions?|password (?:reset|change|hash\w*|policy|login)|(?:reset|change|forgot) password|2 fa|mfa|oauth2?|sso|oidc|csrf|jwt)\b'
# In a file's text: the permissions that it speaks of are the operating system's.
homonyms: 'LaunchAtLogin|SMAppService|LoginItem|Manifest\.permission\.|ActivityResultContracts\.Request|PERMISSION_GRANTED|[pP]ackageManager\.\w*Permission|\b(?:AXIsProcessTrusted\w*|AVCaptureDevice|PHPhotoLibrary|UNUserNotificationCenter|CLLocationManager)\b|Notification\.(?:requestP|p)ermission|\b(?:is_writable|os\.access)\(|\b(?:PermissionsExt|PosixFilePermissions?|UnixFileMode|ModePerm)\b'
# A guard that only its spelling or a string tells.
guards: '\bhas(?:Any)?Authority\(|[mM]iddleware\(\[?["''](?:auth|can:|abilit|permission|role|guest)'
