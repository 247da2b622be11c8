# Edits, as diffs, with what the overview says of them.

a new guard:
  files:
    bill.py: |2
       def share(total, people):
      +    if people == 0:
      +        raise ValueError("nobody pays")
           return total / people
  en:
    - '`share` now raises `ValueError` (“nobody pays”) when `people == 0`.'
  ja:
    - '`share` は、`people == 0` の場合に、「nobody pays」という `ValueError` を送出するようになります。'

a guard that went is a doubt:
  files:
    bill.py: |2
       def share(total, people):
      -    if people == 0:
      -        raise ValueError
           return total / people
  en:
    - '`share` no longer raises `ValueError` when `people == 0`.'
  ja:
    - '`share` は、`people == 0` の場合でも `ValueError` を送出しなくなります。'
  checks:
    - 'Near `bill.py:2`: the guard on `people == 0` is gone. Is that case impossible now, or handled elsewhere?'

a guard that only moved is no doubt:
  files:
    bill.py: |2
      +def check_people(people):
      +    if people == 0:
      +        raise ValueError
      +
      +
       def share(total, people):
      -    if people == 0:
      -        raise ValueError
      +    check_people(people)
           return total / people
  en:
    - 'Extracts `check_people` from `share`.'
  ja:
    - '`share` の処理を `check_people` に切り出します。'

a loosened guard:
  files:
    door.ts: |2
       export function open(user: User) {
      -  if (!user.isAdmin) {
      +  if (!user.isAdmin && !user.isGuest) {
           throw new Forbidden();
         }
         unlock();
       }
  en:
    - '`open` no longer throws `Forbidden` when `user.isGuest` is true.'
  ja:
    - '`open` は、`user.isGuest` が真の場合には `Forbidden` を送出しなくなります。'
  checks:
    - '`door.ts:2`: the guard now lets more through, depending on `user.isGuest`. Is all of that safe?'

a condition that went:
  files:
    serve.go: |2
       package web

       func ServeFile(w Writer, dl bool) {
      -	if dl {
      -		w.Header().Set("Content-Disposition", "attachment")
      -	}
      +	w.Header().Set("Content-Disposition", "attachment")
       	send(w)
       }
  en:
    - '`ServeFile` now always calls `w.Header().Set("Content-Disposition", "attachment")`; before, only when `dl` is set.'
  ja:
    - '`ServeFile` は、常に `w.Header().Set("Content-Disposition", "attachment")` を呼び出すようになります（従来は `dl` が設定されている場合のみ）。'

a security header that went:
  files:
    serve.go: |2
       package web

       func ServeFile(w Writer) {
      -	w.Header().Set("X-Frame-Options", "DENY")
       	send(w)
       }
  en:
    - '`ServeFile` no longer calls `w.Header().Set("X-Frame-Options", "DENY")`.'
  ja:
    - '`ServeFile` は、`w.Header().Set("X-Frame-Options", "DENY")` を呼び出さなくなります。'
  checks:
    - 'Near `serve.go:4`: `w.Header().Set("X-Frame-Options", "DENY")` is gone. Do these responses still get that protection?'

an error that is swallowed:
  files:
    sync.py: |2
       def sync(feed):
      -    fetch_entries(feed)
      +    try:
      +        fetch_entries(feed)
      +    except OSError:
      +        pass
  en:
    - '`sync` now ignores `OSError`.'
  ja:
    - '`sync` は、`OSError` を無視するようになります。'
  checks:
    - '`sync.py:4`: an error is caught here and not passed on. Should the caller learn of the failure?'

an advisory with no test:
  message: "Escape the city (CVE-2024-12345)"
  files:
    page.py: |2
       def heading(city):
      -    return render_title(city)
      +    return render_title(escape_html(city))
  en:
    - '`heading` now passes `city` through `escape_html`.'
  ja:
    - '`heading` は、`city` を `escape_html` に通すようになります。'
  checks:
    - 'The commits cite `CVE-2024-12345`, but no test changes. Can a test show that the hole is closed?'

a decorator that protected:
  files:
    views.py: |2
      -@login_required
       def export(request):
           return dump(request)
  en:
    - '`export` no longer carries `@login_required`.'
  ja:
    - '`export` は、`@login_required` が付かなくなります。'
  checks:
    - 'Near `views.py:1`: `@login_required` is no longer applied. What protects this path now?'

the same edit in several places:
  files:
    upload.ts: |2
       export function uploadImage(file: File) {
      -  return createFile({ file });
      +  return createFile({ file, isPreview: true });
       }
       export function uploadPdf(file: File) {
      -  return createFile({ file });
      +  return createFile({ file, isPreview: true });
       }
  en:
    - '`uploadImage` and `uploadPdf` now pass `isPreview: true` to `createFile`.'
  ja:
    - '`uploadImage` と `uploadPdf` は、`createFile` に `isPreview: true` を渡すようになります。'

the arguments of a job:
  files:
    pots_controller.rb: |2
       class PotsController
         def destroy
      -    SmashJob.perform_later(id: params[:id])
      +    SmashJob.perform_later(id: params[:id], by: current_user.id)
         end
       end
  en:
    - '`PotsController.destroy` now passes `by: current_user.id` to `SmashJob.perform_later`.'
  ja:
    - '`PotsController.destroy` は、`SmashJob.perform_later` に `by: current_user.id` を渡すようになります。'
  checks:
    - '`pots_controller.rb:3`: the arguments of a queued job change. Will jobs queued before the deploy still run?'

a default and a constant:
  files:
    retry.py: |2
      -RETRIES = 3
      +RETRIES = 5


      -def wait(seconds=10):
      +def wait(seconds=30):
           sleep(seconds)
  en:
    - '- `RETRIES` is now `5` instead of `3`.'
    - '- `wait` now defaults `seconds` to `30` instead of `10`.'
  ja:
    - '- `RETRIES` を `3` から `5` に変更します。'
    - '- `wait` は、`seconds` の既定値として `10` ではなく `30` を使うようになります。'

a flag with its default:
  files:
    cli.go: |2
       package cli

       func NewList(cmd *Command) {
      +	cmd.Flags().IntVar(&limit, "limit", 30, "Maximum number to fetch")
       	register(cmd)
       }
  en:
    - 'Adds the flag `--limit` (default `30`): “Maximum number to fetch”.'
  ja:
    - 'フラグ `--limit`（既定値 `30`）を追加します（ヘルプ「Maximum number to fetch」）。'

an environment variable with its default:
  files:
    size.js: |2
       function limit() {
      -  return 2;
      +  return process.env.MAX_SIZE || 5;
       }
  en:
    - '- Reads the environment variable `MAX_SIZE` (default `5`).'
    - '- `limit` now returns `process.env.MAX_SIZE || 5` instead of `2`.'
  ja:
    - '- 環境変数 `MAX_SIZE`（既定値 `5`）を参照するようになります。'
    - '- `limit` は、`2` ではなく `process.env.MAX_SIZE || 5` を返すようになります。'

what changed inside a query:
  files:
    store.py: |2
       def icon(db, user, icon):
      -    return db.execute("SELECT content FROM icons WHERE id = %s ORDER BY id", icon)
      +    return db.execute("SELECT content FROM icons i JOIN feeds f ON f.icon = i.id WHERE i.id = %s ORDER BY i.id LIMIT 1", icon)
  en:
    - 'The SQL in `icon` gains `JOIN feeds`, `LIMIT 1` and `f.icon = i.id`.'
  ja:
    - '`icon` の SQL に `JOIN feeds`、`LIMIT 1`、`f.icon = i.id` を追加します。'

settings and their values:
  files:
    app.yml: |2
       db:
      -  pool: 5
      +  pool: 20
      -  password: sesame
      +  password: tahini
  en:
    - '`db.pool` in `app.yml` is now `20` instead of `5`. Changes `db.password` in `app.yml`.'
  ja:
    - '`app.yml` の `db.pool` を `5` から `20` に変更します。`app.yml` の `db.password` を変更します。'

a few words of a template:
  files:
    templates/mail.html: |2
      -<p>Hello {{ user.name }}</p>
      +<p>Hello {{ user.nickname }}</p>
  en:
    - 'In `mail.html`, `{{ user.name }}` becomes `{{ user.nickname }}`.'
  ja:
    - '`mail.html` 内の `{{ user.name }}` を `{{ user.nickname }}` に変更します。'

markup that is now conditional:
  files:
    Tabs.tsx: |2
       export function Tabs({ isOwner }) {
         return (
           <List>
             <Tab id="home" />
      -      <Tab id="billing" />
      +      {isOwner && <Tab id="billing" />}
           </List>
         );
       }
  en:
    - '`Tabs` now renders `<Tab id="billing" />` only when `isOwner` is true.'
  ja:
    - '`Tabs` は、`isOwner` が真の場合にだけ `<Tab id="billing" />` を表示するようになります。'

a new definition in its author's words:
  files:
    slug.py: |2
      +def slug_of(title):
      +    """Turns a title into the last part of its address. It is never empty."""
      +    return title.lower() or "-"
  en:
    - 'Adds `slug_of`: “Turns a title into the last part of its address. It is never empty.”'
  ja:
    - '`slug_of` を追加します（コメント「Turns a title into the last part of its address. It is never empty.」）。'

a new route and what it refuses:
  files:
    app/api/notes/route.ts: |2
      +export async function GET(request: Request) {
      +  if (!canViewNotes(request)) {
      +    return unauthorized();
      +  }
      +  return json(await listNotes());
      +}
  en:
    - '- Adds the route `GET /api/notes`.'
    - '- `GET /api/notes` returns `unauthorized()` when `canViewNotes(request)` is false.'
  ja:
    - '- ルート `GET /api/notes` を追加します。'
    - '- `GET /api/notes` は、`canViewNotes(request)` が偽の場合には `unauthorized()` を返すようにしています。'

a field on the wire:
  files:
    user.go: |2
       package api

       type User struct {
       	Name string `json:"name"`
      +	Nick string `json:"nick_name"`
       }
  en:
    - '`User` now has the `json` key `nick_name`.'
  ja:
    - '`User` は、`json` のキー `nick_name` を持つようになります。'

indexes are told by their table:
  files:
    migrations/002_lookup.sql: |2
      +CREATE INDEX a ON members (phone);
      +CREATE INDEX b ON members (city);
  en:
    - 'Adds an index to `members`.'
  ja:
    - 'テーブル `members` にインデックスを追加します。'

only documents:
  files:
    docs/guide.md: |2
      -Old.
      +New.
  en:
    - 'Changes the documentation in `guide.md`.'
  ja:
    - 'ドキュメント `guide.md` を変更します。'

a check that went from a chain of calls:
  files:
    page.js: |2
       function heading(city) {
      -  return render(clean(city).escapeHtml());
      +  return render(clean(city));
       }
  en:
    - '`heading` no longer applies `.escapeHtml()` to `clean(city)`.'
  ja:
    - '`heading` は、`clean(city)` に `.escapeHtml()` を適用しなくなります。'
  checks:
    - 'Near `page.js:2`: `.escapeHtml()` is no longer applied. What protects this path now?'

a handler that passes its error on is no doubt:
  files:
    sync.rb: |2
       def sync(feed)
         fetch_entries(feed)
      +rescue Timeout::Error => e
      +  Rails.logger.warn("feed is slow")
      +  raise
       end
  en:
    - '`sync` now catches `Timeout::Error`, logs the error and rethrows.'
  ja:
    - '`sync` は、`Timeout::Error` を捕捉し、ログに記録し、例外を再送出するようになります。'

a callback leaves only itself:
  files:
    queue.ts: |2
       export function useQueue() {
         function drain() {
      +    if (isOffline()) {
      +      return false;
      +    }
           return sendAll();
         }
         return drain;
       }
  en:
    - '`drain` in `useQueue` now returns `false` when `isOffline()`.'
  ja:
    - '`useQueue` 内の `drain` は、`isOffline()` の場合に、`false` を返すようになります。'

new cases are listed:
  files:
    Decoder.java: |2
       class Decoder {
         void decode(int kind) {
           switch (kind) {
             case SPEED: readSpeed(); break;
      +      case FUEL: readFuel(); break;
      +      case HEAT: readHeat(); break;
      +      case LOAD: readLoad(); break;
           }
         }
       }
  en:
    - '`Decoder.decode` now handles `FUEL`, `HEAT` and `LOAD`.'
  ja:
    - '`Decoder.decode` は、`FUEL`、`HEAT`、`LOAD` のケースを扱うようになります。'

a handler is named with its route:
  files:
    api.py: |2
       @app.get("/notes")
       def list_notes():
      -    return find_notes(limit=10)
      +    return find_notes(limit=50)
  en:
    - '`list_notes` (`GET /notes`) now passes `limit=50` to `find_notes` instead of `10`.'
  ja:
    - '`list_notes`（`GET /notes`）は、`find_notes` に `10` ではなく `limit=50` を渡すようになります。'

a class does not borrow its method's words:
  files:
    importer.py: |2
      +class CsvImporter(BaseImporter):
      +    def minutes(self, text):
      +        """Converts a time value to a number of minutes."""
      +        return int(text)
  en:
    - 'Adds `CsvImporter`, which derives from `BaseImporter` and has the method `minutes`.'
  ja:
    - '`BaseImporter` を継承し、メソッド `minutes` を持つ `CsvImporter` を追加します。'

what is new beside an extracted helper:
  files:
    importer.py: |2
       def handle(source):
      +    with scratch_folder() as folder:
      +        if is_zipfile(source):
      +            unpack_archive(source, folder)
      +        run_import(source)
      +
      +
      +def run_import(source):
           load_metadata(source)
           load_manifest(source)
           check_manifest(source)
  en:
    - '`handle` now calls `unpack_archive(source, folder)` when `is_zipfile(source)`. Extracts `run_import` from `handle`.'
  ja:
    - '`handle` は、`is_zipfile(source)` の場合に、`unpack_archive(source, folder)` を呼び出すようになります。`handle` の処理を `run_import` に切り出します。'

a refusal that became a default:
  files:
    settings.py: |2
       def update(user):
      -    if user.setting is None:
      -        raise NotFound("no such setting")
      -    save_setting(user.setting)
      +    save_setting(user.setting if user.setting else DEFAULTS)
  en:
    - '`update` no longer raises `NotFound` (“no such setting”) when `user.setting` is missing. It now passes `user.setting if user.setting else DEFAULTS` to `save_setting` instead of `user.setting`.'
  ja:
    - '`update` は、`user.setting` がない場合でも「no such setting」という `NotFound` を送出しなくなります。また、`save_setting` に `user.setting` ではなく `user.setting if user.setting else DEFAULTS` を渡すようになります。'
  checks:
    - 'Near `settings.py:2`: the guard on `user.setting` is gone. Is that case impossible now, or handled elsewhere?'

a local variable is told by what it holds:
  files:
    Tags.java: |2
       class Tags {
           void update(User user, Entry entry) {
      +        Subscription sub = subscriptions.findByFeed(user, entry);
      +        if (sub == null) {
      +            return;
      +        }
               store.saveTags(entry);
           }
       }
  en:
    - '`Tags.update` now returns early when `subscriptions.findByFeed(user, entry)` returns nothing.'
  ja:
    - '`Tags.update` は、`subscriptions.findByFeed(user, entry)` の結果がない場合に、早期リターンするようになります。'

a pointer is null and not false:
  files:
    paths.c: |2
       void add_path(const char *path) {
      +    if (!path)
      +        return;
           remember(path);
       }
  en:
    - '`add_path` now returns early when `path` is null.'
  ja:
    - '`add_path` は、`path` が NULL の場合に、早期リターンするようになります。'

only the part of a long expression that differs:
  files:
    feeds.js: |2
       function rename(id, name) {
      -  return store.updateFeed(id, { name: name }) === 1;
      +  return store.updateFeed(id, { name: name });
       }
  en:
    - '`rename` no longer compares the result of `store.updateFeed` with `1`.'
  ja:
    - '`rename` は、`store.updateFeed` の結果を `1` と比較しなくなります。'

a default in an annotation:
  files:
    Options.java: |2
       interface Options {
      -    @DefaultValue("false")
      +    @DefaultValue("true")
           boolean isStrict();
       }
  en:
    - '`Options.isStrict` now defaults to `true` instead of `false`.'
  ja:
    - '`Options.isStrict` は、既定値として `false` ではなく `true` を使うようになります。'

a loop around an old call:
  files:
    text.js: |2
       function clean(text) {
      -  return text.replaceAll(TAG, "");
      +  let rest = text;
      +  while (rest.includes("<")) {
      +    rest = rest.replaceAll(TAG, "");
      +  }
      +  return rest;
       }
  en:
    - '`clean` now repeats its call to `replaceAll` in a loop (`while (rest.includes("<"))`).'
  ja:
    - '`clean` は、`replaceAll` の呼び出しをループ（`while (rest.includes("<"))`）で繰り返すようになります。'

wiring is not told beside what it serves:
  files:
    Page.cs: |2
       class Page {
      +    private readonly Settings _settings;
           public Page(Settings settings) {
      +        _settings = settings;
               Load(settings);
           }
      +    string Title(string text) {
      +        var title = text.Replace("NAME", _settings.Name);
      +        return title;
      +    }
       }
  en:
    - 'Adds `Page.Title`.'
  ja:
    - '`Page.Title` を追加します。'

a renamed variable leaves only the place to name:
  files:
    icons.py: |2
       def download(address):
      -    found = check_address(address)
      -    if found == False:
      +    checked = check_address(address)
      +    if checked == False:
               return ""
      +    address = checked
           return fetch(address)
  en:
    - 'Changes `download`.'
  ja:
    - '`download` を変更します。'

a message that another call now gives is not lost:
  files:
    top.c: |2
       void attach(Top *top) {
      -    fprintf(stderr, "out of memory\n");
      +    LOG_W("out of memory");
           top->ready = 1;
      +    redraw_all(top);
       }
  en:
    - 'In `attach`, `fprintf(stderr, "out of memory\n")` becomes `LOG_W("out of memory")`.'
  ja:
    - '`attach` 内の `fprintf(stderr, "out of memory\n")` を `LOG_W("out of memory")` に変更します。'

a variable is said once, with its comment:
  files:
    settings.py: |2
       import os
      +# How long a session lasts, in seconds.
      +SESSION_AGE = int(os.getenv("SHOP_SESSION_AGE", 60))
  en:
    - 'Reads the environment variable `SHOP_SESSION_AGE` (default `60`): “How long a session lasts, in seconds.”'
  ja:
    - '環境変数 `SHOP_SESSION_AGE`（既定値 `60`）を参照するようになります（コメント「How long a session lasts, in seconds.」）。'

a method of a class without a name has locals too:
  files:
    star.ts: |2
       export default class extends Controller {
      -  toggle(): void {
      -    this.starred = !this.starred;
      +  async toggle(): Promise<void> {
      +    const starred = !this.starred;
      +    const response = await save(starred);
      +    if (!response.ok) throw new Error("not saved");
      +    this.starred = starred;
         }
       }
  en:
    - '`toggle` in `star.ts` now throws `Error` (“not saved”) when `response.ok` is false.'
  ja:
    - '`star.ts` 内の `toggle` は、`response.ok` が偽の場合に、「not saved」という `Error` を送出するようになります。'

a comment says what the code cannot:
  message: Keep keystrokes in the search field
  files:
    search.js: |2
       function setText(value) {
      +  // set at once so that no keystrokes are lost
      +  state.text = value;
         debounce.next(value);
       }
  en:
    - '`setText` now sets `state.text` to `value`. A new comment says: “set at once so that no keystrokes are lost”.'
  ja:
    - '`setText` は、`state.text` に `value` を設定するようになります。コメントでは「set at once so that no keystrokes are lost」と説明しています。'

many new settings are told by their parent:
  files:
    app.yml: |2
       name: shop
      +mail:
      +  host: localhost
      +  port: 25
      +  retries: 3
      +  timeout: 5
      +  queue: low
  en:
    - 'Adds settings under `mail` to `app.yml`.'
  ja:
    - '`app.yml` の `mail` の下に設定を追加します。'

a call that never returns is told as that call:
  files:
    show.php: |2
       <?php
       function show($page) {
      +    if ($page->isDraft()) {
      +        abort(404);
      +    }
           return view($page);
       }
  en:
    - '`show` now stops with `abort(404)` when `$page->isDraft()`.'
  ja:
    - '`show` は、`$page->isDraft()` の場合に、`abort(404)` で処理を打ち切るようになります。'

a variable that is filled by another function, further down:
  files:
    stars.py: |2
       def star(user, entry_id):
      -    found = subscriptions.find_by_id(user)
           entry = load_entry(entry_id)
           note_visit(entry)
      +    found = subscriptions.find_by_feed(entry.feed, owner=user.name)
           return found
  en:
    - '`star` now calls `subscriptions.find_by_feed` instead of `subscriptions.find_by_id`.'
  ja:
    - '`star` は、`subscriptions.find_by_id` の代わりに `subscriptions.find_by_feed` を呼び出すようになります。'

code that moved into a new function is no behaviour:
  files:
    fill.py: |2
      +def expand(text, keys):
      +    for key in keys:
      +        text = text.replace(mark_of("<", key), keys[key])
      +    return text
      +
      +
       def fill(text, keys):
      -    for key in keys:
      -        text = text.replace(mark_of("<", key), keys[key])
      +    text = expand(text, keys)
           show(text)
  en:
    - 'Extracts `expand` from `fill`.'
  ja:
    - '`fill` の処理を `expand` に切り出します。'

tokens in a macro do not replace each other:
  files:
    run.rs: |2
       fn run(entry: Entry) {
           select! {
               ready = events => {
                   let entry = results.remove(index);
      -            if settings.remote.enabled {
      -                store.remove(entry.id).await?;
      -            } else {
      -                db.remove(entry.clone()).await?;
      -            }
      +            let ids = store.remove_all([entry]).await?;
      +            store.rebuild(&db, &ids).await?;
                   app.tab = 0;
               }
           }
       }
  en:
    - 'Changes `run` in `run.rs`.'
  ja:
    - '`run.rs` 内の `run` を変更します。'

a value that looks like a call is not run:
  files:
    key.rs: |2
       fn parse(text: &str) -> Result<Key, Error> {
           match text {
               "up" => Ok(Key::Up),
      +        "down" => Ok(Key::Down),
           }
       }
       fn name(key: Key) -> String {
           match key {
               Key::Up => "up".to_string(),
      +        Key::Down => "down".to_string(),
           }
       }
       fn step(key: Key, row: usize) -> Step {
           match key {
               Key::Up => Step::MoveUp(row),
      +        Key::Down => Step::MoveDown(row),
           }
       }
  en:
    - '- `name` and `step` now handle `Key::Down`.'
    - '- `parse` now handles `"down"`.'
  ja:
    - '- `name` と `step` は、`Key::Down` のケースを扱うようになります。'
    - '- `parse` は、`"down"` のケースを扱うようになります。'

a new loop does not now leave itself:
  files:
    find.py: |2
       def check(name, hosts):
      +    for host in hosts:
      +        if host.name == name:
      +            break
      +    if not name:
      +        raise ValueError
           return ping(name)
  en:
    - '`check` now raises `ValueError` when `not name`.'
  ja:
    - '`check` は、`not name` の場合に、`ValueError` を送出するようになります。'

a guard that was split in two is not gone:
  files:
    share.go: |2
       package ui

       func show(w Writer, code string) {
       	entry, err := store.FindEntry(code)
      -	if err != nil || entry == nil {
      +	if err != nil {
      +		response.ServerError(w, err)
      +		return
      +	}
      +	if entry == nil {
       		response.NotFound(w)
       		return
       	}
       	render(w, entry)
       }
  en:
    - '`show` now calls `response.ServerError` when `store.FindEntry` fails.'
  ja:
    - '`show` は、`store.FindEntry` が失敗した場合に、`response.ServerError` を呼び出すようになります。'

log lines in several functions are one sentence:
  message: Log the errors of look-ups
  files:
    store.go: |2
       package store

       func HasFeed(id int) bool {
      -	db.QueryRow(feedQuery, id).Scan(&found)
      +	if err := db.QueryRow(feedQuery, id).Scan(&found); err != nil {
      +		slog.Error("unable to look for the feed")
      +	}
       	return found
       }

       func HasUser(id int) bool {
      -	db.QueryRow(userQuery, id).Scan(&found)
      +	if err := db.QueryRow(userQuery, id).Scan(&found); err != nil {
      +		slog.Error("unable to look for the user")
      +	}
       	return found
       }
  en:
    - '`HasFeed` and `HasUser` now write new log messages, such as “unable to look for the feed”.'
  ja:
    - '`HasFeed` と `HasUser` は、「unable to look for the feed」などのログを出力するようになります。'

lines that changed places replace nothing:
  files:
    form.ts: |2
       export function schema() {
         return object({
      -    zone: ZoneSchema.nullable(),
           format: DateFormatSchema.nullable(),
      +    zone: ZoneSchema.nullable(),
         });
       }
  en:
    - 'Changes `schema`.'
  ja:
    - '`schema` を変更します。'

two unlike statements in one place are told as they are written:
  files:
    store.js: |2
       function remove(message) {
      -  showToast("gone");
      +  cancelPending(message);
         drop(message.id);
       }
  en:
    - 'In `remove`, `showToast("gone")` becomes `cancelPending(message)`.'
  ja:
    - '`remove` 内の `showToast("gone")` を `cancelPending(message)` に変更します。'

one name for another is said once:
  files:
    bytes.py: |2
       def head(data):
      -    return parse_loose(data[:4])
      +    return parse_strict(data[:4])


       def tail(data, size):
      -    found = parse_loose(data[size:])
      +    found = parse_strict(data[size:])
           return found or None


       def is_whole(data):
      -    if parse_loose(data):
      +    if parse_strict(data):
               return True
  en:
    - 'Replaces `parse_loose` with `parse_strict` in `head`, `tail` and `is_whole`.'
  ja:
    - '`head`、`tail`、`is_whole` で、`parse_loose` を `parse_strict` に置き換えます。'

an error deep in new code is told with its limit:
  files:
    unpack.rb: |2
       class Unpacker
      +  MAX_SIZE = 100.megabytes
      +
         def unpack(archive)
      +    if archive.zipped?
      +      archive.entries.each do |entry|
      +        raise TooLarge, "the archive is too large" if entry.size > MAX_SIZE
      +      end
      +    end
           store_all(archive)
         end
       end
  en:
    - '- `Unpacker.unpack` now raises `TooLarge` (“the archive is too large”) when `archive.zipped?` and `entry.size > MAX_SIZE`.'
    - '- Adds `Unpacker.MAX_SIZE`, set to `100.megabytes`.'
  ja:
    - '- `Unpacker.unpack` は、`archive.zipped?` の場合で、かつ `entry.size > MAX_SIZE` の場合に、「the archive is too large」という `TooLarge` を送出するようになります。'
    - '- `Unpacker.MAX_SIZE`（値は `100.megabytes`）を追加します。'

a refusal is told by its status:
  files:
    server.js: |2
       function save(req, res) {
      +  if (!req.body.title) {
      +    return res.status(422).json({ error: "A title is required" });
      +  }
         res.json(createNote(req.body));
       }
  en:
    - '`save` now responds with `422` (“A title is required”) when `!req.body.title`.'
  ja:
    - '`save` は、`!req.body.title` の場合に、ステータス `422` とメッセージ「A title is required」で応答するようになります。'

a setting that is read by its key:
  files:
    Limits.java: |2
       class Limits {
           int pool() {
      -        return 5;
      +        return config.getInt("db.pool.size", 5);
           }
       }
  en:
    - 'Reads the setting `db.pool.size` (default `5`).'
  ja:
    - '設定 `db.pool.size`（既定値 `5`）を参照するようになります。'

new words on the screen:
  message: Let users reset their preferences
  files:
    Form.vue: |2
       <template>
         <form>
      +    <button title="Restore the defaults">Reset preferences</button>
         </form>
       </template>
  en:
    - 'Adds the interface text “Reset preferences” and “Restore the defaults”.'
  ja:
    - '画面の文言「Reset preferences」と「Restore the defaults」を追加します。'

a new helper is told by its caller:
  files:
    chart.py: |2
      +def invert_balances(balances):
      +    for balance in balances:
      +        balance.amount = -balance.amount
      +    return balances
      +
      +
       def series(account, balances):
      +    if account.is_liability:
      +        balances = invert_balances(balances)
           return draw(balances)
  en:
    - '`series` now sets `balances` to `invert_balances(balances)` when `account.is_liability` is true.'
  ja:
    - '`series` は、`account.is_liability` が真の場合に、`balances` に `invert_balances(balances)` を設定するようになります。'

a new constant is told by its value:
  files:
    search.py: |2
      +LONGEST_WORD = 129
      +
      +
       def analyzer():
      -    return remove_long(65)
      +    return remove_long(LONGEST_WORD)
  en:
    - '- `analyzer` now passes `129` to `remove_long` instead of `65`.'
    - '- Adds `LONGEST_WORD`, set to `129`.'
  ja:
    - '- `analyzer` は、`remove_long` に `65` ではなく `129` を渡すようになります。'
    - '- `LONGEST_WORD`（値は `129`）を追加します。'

a retry:
  files:
    probe.js: |2
       async function probe(options) {
         let res = await client.createMeasurement(options);
      +  if (res.status === 500) {
      +    res = await client.createMeasurement(options);
      +  }
         return res;
       }
  en:
    - '`probe` now calls `client.createMeasurement` again when `res.status === 500`.'
  ja:
    - '`probe` は、`res.status === 500` の場合に、`client.createMeasurement` を再度呼び出すようになります。'

code that went into another old function:
  files:
    alerts.py: |2
       def notify(flip):
      -    waiting = find_waiting(flip.id)
      -    waiting.mark_processed(now())
           send_all(flip)


       def process(flip):
      +    waiting = find_waiting(flip.id)
      +    waiting.mark_processed(now())
           pool.submit(notify, flip)
  en:
    - 'Moves code from `notify` into `process`.'
  ja:
    - '`notify` の処理の一部を `process` に移します。'

a declaration in a class:
  files:
    mail.rb: |2
       class Mail < ApplicationRecord
      -  validates :code, presence: true
      +  validates :code, presence: true, uniqueness: true
       end
  en:
    - '`Mail` now declares `validates :code` with `uniqueness: true`.'
  ja:
    - '`Mail` は、`validates :code` に `uniqueness: true` を指定するようになります。'

what the subject speaks of comes first:
  message: Clear the cache after an import
  files:
    importer.py: |2
       def load(path):
           rows = read_rows(path)
      +    note_progress(path)
           save_rows(rows)


       def finish(path):
           close_all(path)
      +    clear_cache(path)
  en:
    - '- `finish` now calls `clear_cache`.'
    - '- `load` now calls `note_progress`.'
  ja:
    - '- `finish` は、`clear_cache` を呼び出すようになります。'
    - '- `load` は、`note_progress` を呼び出すようになります。'

a new route is named by its path, with what protects it:
  files:
    api.py: |2
      +@app.get("/notes")
      +@login_required
      +def list_notes():
      +    """Lists what the visitor wrote, the newest first."""
      +    return find_notes()
  en:
    - 'Adds the route `GET /notes`: “Lists what the visitor wrote, the newest first.” It carries `@login_required`.'
  ja:
    - 'ルート `GET /notes` を追加します（コメント「Lists what the visitor wrote, the newest first.」）。また、`@login_required` が付くようにしています。'

a flag that went:
  files:
    cli.go: |2
       package cli

       func NewList(cmd *Command) {
      -	cmd.Flags().BoolVar(&everything, "all-pages", false, "Fetch every page")
       	register(cmd)
       }
  en:
    - 'Removes the flag `--all-pages`.'
  ja:
    - 'フラグ `--all-pages` を削除します。'

a handler that went into a callee is not gone:
  files:
    Server.java: |2
       class Server {
           long finish() {
      -        try {
      -            return parse(request("finish"));
      -        } catch (IOException e) {
      -            throw new RuntimeException(e);
      -        }
      +        return parse(run("finish"));
           }
           String run(String command) {
               try {
                   return request(command);
               } catch (IOException e) {
                   throw new RuntimeException(e);
               }
           }
       }
  en:
    - 'Changes `Server.finish`.'
  ja:
    - '`Server.finish` を変更します。'

a check that is made once more is not new:
  files:
    sync.js: |2
       function sync(batches) {
         for (const batch of batches) {
           if (isCancelled()) throw new Error("sync was cancelled");
           for (const item of batch) {
      +      if (isCancelled()) throw new Error("sync was cancelled");
             upload(item);
           }
         }
       }
  en:
    - 'Changes `sync`.'
  ja:
    - '`sync` を変更します。'

what is appended is not set:
  files:
    movies.js: |2
       function exclude(movie) {
      -  config.exclusions += movie.imdbId;
      +  config.exclusions += movie.titleSlug;
       }
  en:
    - '`exclude` now uses `movie.titleSlug` instead of `movie.imdbId` in `config.exclusions`.'
  ja:
    - '`exclude` は、`config.exclusions` で `movie.imdbId` の代わりに `movie.titleSlug` を使うようになります。'

many replacements are not told as two:
  files:
    theme.js: |2
       module.exports = {
      -  border: "#d6d6d6;",
      -  primary: "#3483e7;",
      -  danger: "#ec2626;",
      +  border: "#d6d6d6",
      +  primary: "#3483e7",
      +  danger: "#ec2626",
       };
  en:
    - '`theme.js` now sets `border` to `"#d6d6d6"` instead of `"#d6d6d6;"`, among other such edits.'
  ja:
    - '`theme.js` は、`border` に `"#d6d6d6;"` ではなく `"#d6d6d6"` を設定するようになります（同様の変更がほかにもあります）。'

reordered modifiers are no new value:
  files:
    Cache.java: |2
       class Cache {
      -  final static int LIMIT = 10;
      +  static final int LIMIT = 10;
       }
  en:
    - 'Changes `Cache.LIMIT`.'
  ja:
    - '`Cache.LIMIT` を変更します。'

a flag keeps its whole name:
  files:
    cli.py: |2
       def build(parser):
           parser.add_argument("--name")
      +    parser.add_argument("--dry_run", action="store_true")
  en:
    - 'Adds the flag `--dry_run`.'
  ja:
    - 'フラグ `--dry_run` を追加します。'

a guard inside another branch does not always apply:
  files:
    keys.py: |2
       def connect(key, key_file):
           if key:
      +        if key_file:
      +            raise ValueError("give one key only")
               return by_key(key)
           return by_file(key_file)
  en:
    - '`connect` can now raise `ValueError` (“give one key only”) when `key_file` is set.'
  ja:
    - '`connect` は、`key_file` が設定されている場合に、ほかの条件によっては「give one key only」という `ValueError` を送出するようになります。'

a call that is still made was not replaced:
  files:
    app.rs: |2
       fn build_app() -> Arg {
      -    Arg::new("style").help("Pick a style for the output")
      +    Arg::new("style")
      +        .help("Pick a style")
      +        .long_help("Pick a style for the output")
       }
  en:
    - 'In `build_app`, `Arg::new("style").help("Pick a style for the output")` becomes `Arg::new("style").help("Pick a style").long_help("Pick a style for the output")`.'
  ja:
    - '`build_app` 内の `Arg::new("style").help("Pick a style for the output")` を `Arg::new("style").help("Pick a style").long_help("Pick a style for the output")` に変更します。'

a condition that is joined the other way:
  files:
    door.c: |2
       void tick(struct door *door) {
      -  if (door->is_open || !door->is_held)
      +  if (door->is_open && !door->is_held)
           start_closing(door);
       }
  en:
    - '`tick` now checks `door->is_open && !door->is_held` instead of `door->is_open || !door->is_held`.'
  ja:
    - '`tick` は、`door->is_open || !door->is_held` の代わりに `door->is_open && !door->is_held` を判定するようになります。'

a condition that becomes a part of a wider one:
  files:
    seats.py: |2
       def board(ticket):
      -    if ticket.is_paid and ticket.seat:
      +    if ticket.is_crew or (ticket.is_paid and ticket.seat):
               open_gate(ticket.gate)
  en:
    - '`board` now also calls `open_gate(ticket.gate)` when `ticket.is_crew` is true.'
  ja:
    - '`board` は、`ticket.is_crew` が真の場合にも `open_gate(ticket.gate)` を呼び出すようになります。'

branches that only change places are no other condition:
  files:
    seats.py: |2
       def board(ticket):
      -    if not ticket.is_paid and ticket.is_late:
      -        refuse(ticket)
      -    else:
      -        admit(ticket)
      +    if ticket.is_paid:
      +        admit(ticket)
      +    else:
      +        refuse(ticket)
  en:
    - 'Changes `board`.'
  ja:
    - '`board` を変更します。'

what only prepares a local variable gives way to what is done with it:
  files:
    Alarm.java: |2
       class Alarm {
         void ring(Sensor sensor) {
           count++;
      +    if (sensor.isSmoking()) {
      +      Letter letter = new Letter();
      +      letter.setSubject(sensor);
      +      letter.setPriority(sensor);
      +      postOffice.sendNow(letter);
      +    }
         }
       }
  en:
    - '`Alarm.ring` now calls `postOffice.sendNow` when `sensor.isSmoking()`.'
  ja:
    - '`Alarm.ring` は、`sensor.isSmoking()` の場合に、`postOffice.sendNow` を呼び出すようになります。'

a short call is shown with what it is given:
  files:
    panel.js: |2
       function draw(screens) {
         layOut(screens);
      +  if (screens.length < 2) {
      +    chooser.setVisible(false);
      +  }
       }
  en:
    - '`draw` now calls `chooser.setVisible(false)` when `screens.length < 2`.'
  ja:
    - '`draw` は、`screens.length < 2` の場合に、`chooser.setVisible(false)` を呼び出すようになります。'

old code that is now put off by a timer:
  files:
    link.js: |2
       function onLost() {
      -  showBanner(LOST);
      +  setTimeout(() => {
      +    showBanner(LOST);
      +  }, 3000);
       }
  en:
    - '`onLost` now calls `showBanner(LOST)` inside `setTimeout(…, 3000)`.'
  ja:
    - '`onLost` は、`setTimeout(…, 3000)` の中で `showBanner(LOST)` を呼び出すようになります。'

calls that went are told though another class's method of that name stays:
  files:
    Boot.cs: |2
       class Boot {
         void Start() {
      -    OldTables.Upgrade(db);
           NewTables.Upgrade(db);
         }
       }
  en:
    - '`Boot.Start` no longer calls `OldTables.Upgrade`.'
  ja:
    - '`Boot.Start` は、`OldTables.Upgrade` を呼び出さなくなります。'

fields whose type changes:
  files:
    Photo.swift: |2
       struct Photo: Codable {
      -  let width: Int
      -  let height: Int
      +  let width: Int?
      +  let height: Int?
       }
  en:
    - '`Photo` now declares `width` and `height` as `Int?` instead of `Int`.'
  ja:
    - '`Photo` は、`width` と `height` を `Int` ではなく `Int?` として宣言するようになります。'

another part of a class is no new class:
  files:
    Store.cs: |2
       public partial class Store {
         public int Size;
       }
      +public partial class Store {
      +  private class Context { }
      +  void Open() { }
      +}
  en:
    - 'Adds `Store.Open` and `Context`.'
  ja:
    - '`Store.Open` と `Context` を追加します。'

methods that move into a new class:
  files:
    shop.py: |2
      -class Shop:
      +class Ledger:
           def total(self, items):
               return sum(item.price * item.count for item in items)
       
           def tax(self, items):
               return round(self.total(items) * self.rate, 2)
      +
      +
      +class Shop(Ledger):
       
           def name(self):
               return self.sign.text
  en:
    - 'Moves `total` and `tax` to the new `Ledger`.'
  ja:
    - '`total` と `tax` を新設の `Ledger` に移動します。'

an annotation says what a new class is for:
  files:
    Export.java: |2
      +@Task(title = "Writes every open order to a spreadsheet.")
      +public class Export extends Job {
      +  public void run() { sheet.write(orders.open()); }
      +}
  en:
    - 'Adds `Export`: “Writes every open order to a spreadsheet.”'
  ja:
    - '`Export` を追加します（コメント「Writes every open order to a spreadsheet.」）。'

the manual says what the change does:
  message: Limit the loan list by age
  files:
    loans.py: |2
      -def loans(shelf):
      +def loans(shelf, days):
           return shelf.loans
    docs/loans.md: |2
       # Loans
       
       The page lists what is lent.
      +
      +You can limit the list to [loans](x.md) of a given age, such as the last seven days. It helps.
      +
      +```
      +Some words in a fence are never taken for the manual's own.
      +```
  en:
    - '- The documentation now says: “You can limit the list to loans of a given age, such as the last seven days. It helps.”'
    - '- `loans` now takes `days`.'
  ja:
    - '- ドキュメントに「You can limit the list to loans of a given age, such as the last seven days. It helps.」と追記します。'
    - '- `loans` は、引数 `days` を受け取るようになります。'

a flag that is declared as a record:
  files:
    main.go: |2
       package main
       
       func flags() []cli.Flag {
       	return []cli.Flag{
      +		cli.IntFlag{
      +			Name:  "depth, d",
      +			Usage: "How many folders deep to look",
      +			Value: 3,
      +		},
       	}
       }
  en:
    - 'Adds the flag `--depth` (default `3`): “How many folders deep to look”.'
  ja:
    - 'フラグ `--depth`（既定値 `3`）を追加します（ヘルプ「How many folders deep to look」）。'

a value that is stored under a key is told by the key:
  files:
    boot.php: |2
       <?php
      -$registry->set('protocol', '2.1');
      +$registry->set('protocol', '3.0');
  en:
    - '`boot.php` now sets `protocol` to `''3.0''` instead of `''2.1''`.'
  ja:
    - '`boot.php` は、`protocol` に `''2.1''` ではなく `''3.0''` を設定するようになります。'

a constant that is written out is no other value:
  files:
    Paths.cs: |2
       class Paths {
      -  const string Name = "notes.txt";
      -  string Find(string folder) { return Files.Locate(folder, Name); }
      +  string Find(string folder) { return Files.Locate(folder, "notes.txt"); }
       }
  en:
    - 'Removes `Paths.Name`.'
  ja:
    - '`Paths.Name` を削除します。'

a comment is not set beside a statement that it does not explain:
  message: Cope with idle sockets
  files:
    upload.py: |2
       def upload(parts):
      +    if not parts:
      +        raise ValueError("there are no parts to upload")
           first = parts[0]
           size = len(first)
           count = len(parts)
           done = 0
           failed = 0
      +    # The server drops idle sockets, so each part must open its own
      +    done += size
           return done
  en:
    - '- A new comment in `upload` explains: “The server drops idle sockets, so each part must open its own”.'
    - '- `upload` now raises `ValueError` (“there are no parts to upload”) when `not parts`.'
  ja:
    - '- `upload` の新しいコメントでは「The server drops idle sockets, so each part must open its own」と説明しています。'
    - '- `upload` は、`not parts` の場合に、「there are no parts to upload」という `ValueError` を送出するようになります。'

a class that becomes a module is not removed:
  files:
    sweep.rb: |2
      -class Sweep
      -  def call
      -    Floor.clean_all(@rooms)
      -  end
      +module Sweep
         def self.call(rooms)
      -    new(rooms).call
      +    Floor.clean_all(rooms)
         end
       end
  en:
    - 'In `Sweep.call`, `new(rooms).call` becomes `Floor.clean_all(rooms)`.'
  ja:
    - '`Sweep.call` 内の `new(rooms).call` を `Floor.clean_all(rooms)` に変更します。'

old code that is now handed to another queue:
  files:
    Job.swift: |2
       func finish() {
      -  resolver.sendResult(code)
      +  DispatchQueue.main.async {
      +    resolver.sendResult(code)
      +  }
       }
  en:
    - '`finish` now calls `resolver.sendResult(code)` inside `DispatchQueue.main.async`.'
  ja:
    - '`finish` は、`DispatchQueue.main.async` の中で `resolver.sendResult(code)` を呼び出すようになります。'

a query that now runs only under a condition is not run again:
  files:
    tags.js: |2
       async function attach(tags) {
      -  const rows = await saveTags(tags);
      +  let rows = [];
      +  if (tags.length > 0) {
      +    rows = await saveTags(tags);
      +  }
         return rows;
       }
  en:
    - '`attach` now calls `saveTags` only when `tags` is not empty.'
  ja:
    - '`attach` は、`tags` が空でない場合にだけ `saveTags` を呼び出すようになります。'

an else is told by the tests that fail:
  files:
    list.js: |2
       function show(entry, page) {
         if (entry.isOpen && page.first === 0) {
           focusEntry(entry);
      +  } else {
      +    window.scrollTo({ top: 0 });
         }
       }
  en:
    - '`show` now calls `window.scrollTo({ top: 0 })` when `entry.isOpen` is false or `page.first !== 0`.'
  ja:
    - '`show` は、`entry.isOpen` が偽の場合、または `page.first !== 0` の場合に、`window.scrollTo({ top: 0 })` を呼び出すようになります。'

a call is told by a new key that the author speaks of:
  message: Filter entries by colour
  files:
    list.py: |2
       def entries(request):
           size = request.args.get("size")
      +    wanted = request.args.get("colour")
           return size
  en:
    - '`entries` now calls `request.args.get("colour")`.'
  ja:
    - '`entries` は、`request.args.get("colour")` を呼び出すようになります。'

a test that is turned around returns what it did:
  files:
    Stage.swift: |2
       func isCapable() -> Bool {
      -  if hasScreen { return true }
      -  return false
      +  guard hasScreen else { return false }
      +  return true
       }
  en:
    - 'Changes `isCapable`.'
  ja:
    - '`isCapable` を変更します。'

a guard is not lost when its search is written another way:
  files:
    rows.js: |2
       function update(rows, id) {
      -  const at = rows.findIndex(byId(id));
      -  if (at === -1) return;
      -  refreshRow(rows[at]);
      +  rows.filter(byId(id)).forEach(refreshRow);
       }
  en:
    - 'Changes `update`.'
  ja:
    - '`update` を変更します。'

a local variable is not told by its name alone:
  files:
    bar.go: |2
       package bar
       func draw(filled int, partial float64) string {
      -	cells := strings.Repeat(full, filled-1) + half + strings.Repeat(blank, width-filled)
      +	cells := (strings.Repeat(full, min(filled, width)) + halves[int(partial*2)] + padding)[:width*cellBytes]
       	return cells
       }
  en:
    - '`draw` now uses `(strings.Repeat(…) + halves[int(…)] + padding)[:width*cellBytes]` instead of `strings.Repeat(full, filled-1) + half + strings.Repeat(blank, width-filled)`.'
  ja:
    - '`draw` は、`strings.Repeat(full, filled-1) + half + strings.Repeat(blank, width-filled)` の代わりに `(strings.Repeat(…) + halves[int(…)] + padding)[:width*cellBytes]` を使うようになります。'

a local variable that is bounded:
  files:
    table.py: |2
       def read_table(stream):
           entries = stream.count()
      +    entries = min(entries, MOST_ENTRIES)
           return [stream.byte() for _ in range(entries)]
  en:
    - '`read_table` now runs `entries = min(entries, MOST_ENTRIES)`.'
  ja:
    - '`read_table` は、`entries = min(entries, MOST_ENTRIES)` を実行するようになります。'

a branch that only adds to a local variable:
  files:
    notify.js: |2
       function notify(monitor) {
         let labels = ["down"];
      +  if (monitor.labels && monitor.isPublic) {
      +    labels += monitor.labels;
      +  }
         return post(labels);
       }
  en:
    - '`notify` now runs `labels += monitor.labels` when `monitor.labels && monitor.isPublic`.'
  ja:
    - '`notify` は、`monitor.labels && monitor.isPublic` の場合に、`labels += monitor.labels` を実行するようになります。'

a branch that went, and did nothing worth naming:
  files:
    Wrap.cs: |2
       class Wrap {
         Stream Create(Stream stream) {
      -    if (stream is IStack stack) {
      -      if (stack.Inner != null) { return stack.Inner; }
      -    }
           return new Buffered(stream);
         }
       }
  en:
    - '`Wrap.Create` no longer checks `stream is IStack stack`.'
  ja:
    - '`Wrap.Create` は、`stream is IStack stack` を判定しなくなります。'

an item that is dealt with is not skipped:
  files:
    mounts.py: |2
       def read_fields(words, fields):
           for word in words:
      +        if len(fields) == LAST_FIELD:
      +            join_last(fields, word)
      +            continue
               fields.append(word)
  en:
    - '`read_fields` now calls `join_last` when `len(fields) == LAST_FIELD`.'
  ja:
    - '`read_fields` は、`len(fields) == LAST_FIELD` の場合に、`join_last` を呼び出すようになります。'

one more operand is no requirement of the whole function:
  files:
    urls.py: |2
       def resolve(base, link):
           try:
               return join(base, link)
           except ValueError:
      -        return link if has_scheme(link) else ""
      +        return link if has_scheme(link) and not is_web(link) else ""
  en:
    - '`resolve` now also checks `not is_web(link)`.'
  ja:
    - '`resolve` は、新たに `not is_web(link)` を判定するようになります。'

an error that used to be dropped:
  files:
    config.go: |2
       package config
       func Read(path string) error {
      -	loadSettings(path)
      +	err := loadSettings(path)
      +	if err != nil {
      +		return err
      +	}
       	return nil
       }
  en:
    - '`Read` now returns an error when `loadSettings` fails.'
  ja:
    - '`Read` は、`loadSettings` が失敗した場合に、エラーを返すようになります。'

two guards that only stand in the same place:
  files:
    views.py: |2
       def assign(request, project, code):
      -    if request.owner != project.owner:
      -        return Forbidden()
      +    if not is_uuid(code):
      +        return BadRequest()
           return project.assign(code)
  en:
    - '`assign` now returns `BadRequest()` when `is_uuid(code)` is false.'
  ja:
    - '`assign` は、`is_uuid(code)` が偽の場合に、`BadRequest()` を返すようになります。'

a cast alone is not told:
  files:
    read.c: |2
       void read_all(int left, long wrote) {
      -  left -= wrote;
      +  left -= (size_t)wrote;
      +  flush_buffer(left);
       }
  en:
    - '`read_all` now calls `flush_buffer`.'
  ja:
    - '`read_all` は、`flush_buffer` を呼び出すようになります。'

a call without brackets that is made for its effect:
  files:
    tokens.rb: |2
       def issue(client, old_token)
      +  old_token.revoke
         Token.create(client)
       end
  en:
    - '`issue` now calls `old_token.revoke`.'
  ja:
    - '`issue` は、`old_token.revoke` を呼び出すようになります。'

a new overload:
  files:
    Items.java: |2
       class Items {
         void append(String html) { parse(html); }
      +  void append(Node node) { insert(node); }
       }
  en:
    - 'Adds an overload of `Items.append` that takes `node`.'
  ja:
    - '`node` を受け取る `Items.append` のオーバーロードを追加します。'

a class that moves and grows:
  files:
    models.py: |2
       LIMIT = 1
      -class NoteForm(Form):
      -    title = Field(max_length=512, required=False)
      -    body = Field(required=False, widget=Textarea())
      -    def clean(self):
      -        return self.title.strip() + self.body.strip()
    forms.py: |2
       SIZE = 2
      +class NoteForm(Form):
      +    title = Field(max_length=512, required=False)
      +    body = Field(required=False, widget=Textarea())
      +    def clean(self):
      +        return self.title.strip() + self.body.strip()
      +    def save(self):
      +        return store(self)
  en:
    - 'Moves `NoteForm` to `forms.py`, where it gains `save`.'
  ja:
    - '`NoteForm` を `forms.py` に移動し、`save` を追加します。'

a new file is told by its own comment:
  files:
    vault/vault.go: |2
      +// Package vault wraps the system's key store with a time limit.
      +package vault
      +
      +func Get(name string) string { return within(limit, read, name) }
      +func Set(name string) string { return within(limit, write, name) }
  en:
    - 'Adds `vault.go`: “Package vault wraps the system''s key store with a time limit.”'
  ja:
    - '`vault.go` を追加します（コメント「Package vault wraps the system''s key store with a time limit.」）。'

a licence is no description of a new file:
  files:
    vault/vault.go: |2
      +// This file is released under the terms of the MIT licence.
      +package vault
      +
      +func Close() {}
  en:
    - 'Adds `Close`.'
  ja:
    - '`Close` を追加します。'

only imports:
  files:
    report.py: |2
      -from os import path
      +from posixpath import path
       def name(file):
           return path(file)
  en:
    - 'Changes only imports, exports or layout in `report.py`.'
  ja:
    - '`report.py` のインポートや整形だけを変更します。'

a new class is told by the branch that its author speaks of:
  message: Force a journal checkpoint
  files:
    job.rb: |2
      +class TidyJob < ApplicationJob
      +  def perform
      +    size = measure_disk("db")
      +    if size > 1000
      +      database.execute("PRAGMA journal_checkpoint")
      +    end
      +  end
      +end
  en:
    - 'Adds `TidyJob`, which derives from `ApplicationJob` and has the method `perform`. It calls `database.execute("PRAGMA journal_checkpoint")` when `size > 1000`.'
  ja:
    - '`ApplicationJob` を継承し、メソッド `perform` を持つ `TidyJob` を追加します。また、`size > 1000` の場合には `database.execute("PRAGMA journal_checkpoint")` を呼び出すようにしています。'

an item that is put first replaces none:
  files:
    routes.py: |2
       def known_routes(prefix):
           return serve([
      -        f"{prefix}/internal/favicon.ico",
      +        f"{prefix}/internal/health",
      +        f"{prefix}/internal/favicon.svg",
               f"{prefix}/internal/style.css",
           ])
  en:
    - '`known_routes` now passes `f"{prefix}/internal/favicon.svg"` to `serve`.'
  ja:
    - '`known_routes` は、`serve` に `f"{prefix}/internal/favicon.svg"` を渡すようになります。'

a test that became a case is not gone:
  files:
    status.go: |2
       package status
       func load(reply Reply) {
      -	if failed(reply) && reply.Code == 403 {
      -		askForLogin(reply)
      +	if failed(reply) {
      +		switch reply.Code {
      +		case 403:
      +			askForLogin(reply)
      +		case 404:
      +			return
      +		}
       	}
       }
  en:
    - '`load` now handles `404` when `failed(reply)`.'
  ja:
    - '`load` は、`failed(reply)` の場合に、`404` のケースを扱うようになります。'

a wider handler:
  files:
    Store.java: |2
       class Store {
         void load() {
           try { read(); }
      -    catch (ReflectiveOperationException e) { fail(e); }
      +    catch (Throwable e) { fail(e); }
         }
       }
  en:
    - '`Store.load` now catches `Throwable` instead of `ReflectiveOperationException`.'
  ja:
    - '`Store.load` は、`ReflectiveOperationException` の代わりに `Throwable` を捕捉するようになります。'

a module around a class is not what is new:
  files:
    validator.rb: |2
      +module Shop
      +  class LinkValidator < Validator
      +    def validate(link)
      +      link.start_with?("https")
      +    end
      +  end
      +end
  en:
    - 'Adds `LinkValidator`, which derives from `Validator` and has the method `validate`.'
  ja:
    - '`Validator` を継承し、メソッド `validate` を持つ `LinkValidator` を追加します。'

a table in a comment is not quoted:
  files:
    draw.py: |2
       def draw(swapped):
      +    # | upload | download | | top | bottom | | bottom | top |
      +    place_graphs(swapped)
           refresh()
  en:
    - '`draw` now calls `place_graphs`.'
  ja:
    - '`draw` は、`place_graphs` を呼び出すようになります。'

tests that change places replace nothing:
  files:
    Links.java: |2
       class Links {
         void update(boolean link, long id) {
      -    if (link && isUser(id)) {
      -      if (listeners.containsKey(id)) { devices.attach(id); }
      +    if (isUser(id) && listeners.containsKey(id)) {
      +      if (link) { devices.attach(id); }
           }
         }
       }
  en:
    - 'Changes `Links.update`.'
  ja:
    - '`Links.update` を変更します。'

a getter in a new condition is not what the branch does:
  message: Keep the user's administrator flag in step
  files:
    Login.java: |2
       class Login {
         void enter(User user, boolean administrator) {
      +    if (user.getAdministrator() != administrator) {
      +      storage.updateObject(user);
      +    }
           open(user);
         }
       }
  en:
    - '`Login.enter` now calls `storage.updateObject(user)` when `user.getAdministrator() != administrator`.'
  ja:
    - '`Login.enter` は、`user.getAdministrator() != administrator` の場合に、`storage.updateObject(user)` を呼び出すようになります。'

the styles of a component:
  files:
    Tags.svelte: |2
       <script>
         export let tags;
       </script>
       <input class="tags">
       <style>
      +  .tags {
      +    box-sizing: border-box;
      +    padding: 0;
      +  }
         .small .tags {
      -    width: 100%;
      -    margin: 0;
           font-size: 80%;
      +    padding: 0.3rem;
         }
       </style>
  en:
    - 'Changes the styles of `.tags` and `.small .tags` in `Tags.svelte`.'
  ja:
    - '`Tags.svelte` の `.tags` と `.small .tags` のスタイルを変更します。'

like functions that are renamed together keep their own names:
  files:
    rule.rb: |2
       def check(job)
      -  [limit(job, :most), throttle(job, :rate)]
      +  [read_limit(job, @most), read_throttle(job, @rate)]
       end
       
      -def limit(job, name)
      -  value = @config[name]
      +def read_limit(job, value)
         return nil if value.nil?
         value = job.instance_exec(&value) if value.respond_to?(:call)
         value if value.positive?
       end
       
      -def throttle(job, name)
      -  value = @config[name]
      +def read_throttle(job, value)
         return nil if value.nil?
         value = job.instance_exec(&value) if value.respond_to?(:call)
         value if value.size == 2
       end
  en:
    - '- Renames `throttle` to `read_throttle`.'
    - '- `read_limit` and `read_throttle` now take `value` instead of `name`.'
    - '- `check` now passes `@rate` to `read_throttle` instead of `:rate`. It also passes `@most` to `read_limit` instead of `:most`.'
    - '- Renames `limit` to `read_limit`.'
  ja:
    - '- `throttle` の名前を `read_throttle` に変更します。'
    - '- `read_limit` と `read_throttle` は、引数として `name` の代わりに `value` を受け取るようになります。'
    - '- `check` は、`read_throttle` に `:rate` ではなく `@rate` を渡すようになります。また、`read_limit` に `:most` ではなく `@most` を渡すようになります。'
    - '- `limit` の名前を `read_limit` に変更します。'

methods of one name in two files are not added together:
  files:
    mysql/driver.go: |2
       package mysql
      -func (d *Driver) Dump(db *DB) { run(db) }
      +func (d *Driver) Dump(db *DB, extraArgs ...string) { run(db) }
    sqlite/driver.go: |2
       package sqlite
      -func (d *Driver) Dump(db *DB) { read(db) }
      +func (d *Driver) Dump(db *DB, _ ...string) { read(db) }
  en:
    - '`Driver.Dump` now takes `extraArgs`.'
  ja:
    - '`Driver.Dump` は、引数 `extraArgs` を受け取るようになります。'

a new comment above an old line:
  message: Join quoted tokens
  files:
    split.py: |2
       def close_quote(state, tokens):
      -    tokens += [state.text]
      +    # Quoted tokens that touch one another are joined, as in a shell.
           state.quote = None
  en:
    - 'Changes `close_quote`. A new comment says: “Quoted tokens that touch one another are joined, as in a shell.”'
  ja:
    - '`close_quote` を変更します。コメントでは「Quoted tokens that touch one another are joined, as in a shell.」と説明しています。'

what old code does with a new switch is told:
  message: Add a paused state
  files:
    runner.py: |2
       class Runner:
           def loop(self):
      -        self.work.run()
      +        if not self.state.is_paused():
      +            self.work.run()
      +
      +    def pause(self):
      +        self.state.set_paused(True)
  en:
    - '- `Runner.loop` now runs `self.work.run()` only when `self.state.is_paused()` is false.'
    - '- Adds `Runner.pause`, which calls `state.set_paused(True)`.'
  ja:
    - '- `Runner.loop` は、`self.state.is_paused()` が偽の場合にだけ `self.work.run()` を実行するようになります。'
    - '- `state.set_paused(True)` を呼び出す `Runner.pause` を追加します。'

several names that change at once are paired in order:
  files:
    dates.js: |2
       function first(when) {
      -  return [when.year(), when.date()];
      +  return [when.getFullYear(), when.getDate()];
       }
       function second(when) {
      -  return pad(when.year()) + pad(when.date());
      +  return pad(when.getFullYear()) + pad(when.getDate());
       }
       function third(when) {
      -  show(when.year(), when.date());
      +  show(when.getFullYear(), when.getDate());
       }
  en:
    - 'Replaces `year` with `getFullYear` in `first`, `second` and `third`. `first`, `second` and `third` now call `when.getDate` instead of `when.date`.'
  ja:
    - '`first`、`second`、`third` で、`year` を `getFullYear` に置き換えます。`first`、`second`、`third` は、`when.date` の代わりに `when.getDate` を呼び出すようになります。'

a handler that went with the call that needed it:
  files:
    host.py: |2
       def host_of(url):
      -    try:
      -        return parse_address(url).host
      -    except BadAddress:
      -        return None
      +    return HOST_PATTERN.first_in(url)
  en:
    - '`host_of` now calls `HOST_PATTERN.first_in`.'
  ja:
    - '`host_of` は、`HOST_PATTERN.first_in` を呼び出すようになります。'

the call that tidies up is not what a branch is for:
  files:
    rules.c: |2
       bool matches(char *value) {
      +  if (settings.use_regex) {
      +    g_regex_match(regex, value);
      +    g_regex_unref(regex);
      +  }
         return plain_match(value);
       }
  en:
    - '`matches` now calls `g_regex_match(regex, value)` when `settings.use_regex` is true.'
  ja:
    - '`matches` は、`settings.use_regex` が真の場合に、`g_regex_match(regex, value)` を呼び出すようになります。'

one handler in many places:
  files:
    events.py: |2
       def on_open(event):
      -    handle(event)
      +    try:
      +        handle(event)
      +    except OSError:
      +        record_failure("open")
       def on_move(event):
      -    follow(event)
      +    try:
      +        follow(event)
      +    except OSError:
      +        record_failure("move")
       def on_close(event):
      -    finish(event)
      +    try:
      +        finish(event)
      +    except OSError:
      +        record_failure("close")
  en:
    - '`on_open`, `on_move` and `on_close` now catch `OSError`.'
  ja:
    - '`on_open`、`on_move`、`on_close` は、`OSError` を捕捉するようになります。'

a parameter whose name is shortened is not new:
  files:
    pool.py: |2
      -def walk(graph, min_pool_size):
      -    start(graph, min_pool_size + 1)
      +def walk(graph, pool_size):
      +    start(graph, 2)
  en:
    - '`walk` now passes `2` to `start` instead of `min_pool_size + 1`.'
  ja:
    - '`walk` は、`start` に `min_pool_size + 1` ではなく `2` を渡すようになります。'

a message that is joined from pieces:
  files:
    boot.php: |2
       <?php
       function check($path) {
      +  if (!is_file($path)) {
      +    throw new Failure('The path (' . $path . ') must be a file');
      +  }
         load($path);
       }
  en:
    - '`check` now throws `Failure` (“The path (…) must be a file”) when `is_file($path)` is false.'
  ja:
    - '`check` は、`is_file($path)` が偽の場合に、「The path (…) must be a file」という `Failure` を送出するようになります。'

a new doc comment on old code:
  message: Survive shallow clones
  files:
    diff.rs: |2
      +/// Returns false for a commit whose parent is missing, as in a shallow clone.
       fn compare(commit: Commit) -> bool {
      -    walk(commit.tree())
      +    walk(commit.tree()) && true
       }
  en:
    - 'In `compare`, `walk(commit.tree())` becomes `walk(commit.tree()) && true`. A new comment says: “Returns false for a commit whose parent is missing, as in a shallow clone.”'
  ja:
    - '`compare` 内の `walk(commit.tree())` を `walk(commit.tree()) && true` に変更します。コメントでは「Returns false for a commit whose parent is missing, as in a shallow clone.」と説明しています。'

a permission:
  files:
    app/src/main/AndroidManifest.xml: |2
       <manifest>
         <uses-permission android:name="android.permission.INTERNET" />
      +  <uses-permission android:name="android.permission.CAMERA" />
       </manifest>
  en:
    - 'Asks for the permission `CAMERA`.'
  ja:
    - '権限 `CAMERA` を要求するようになります。'

a reworded text is not a new one:
  files:
    page.html: |2
      -<p>Your feeds support these address parameters</p>
      +<p>Feeds support these address parameters</p>
  en:
    - 'In `page.html`, `Your feeds` becomes `Feeds`.'
  ja:
    - '`page.html` 内の `Your feeds` を `Feeds` に変更します。'

an entry in a folder of change logs:
  files:
    app.py: |2
       def total(items):
      -    return 0
      +    return sum(items)
    changelog/next.md: |2
       - Fixed the heading
      +- Fixed that the sum stayed at zero after an item was removed
  en:
    - '- The change log says: “Fixed that the sum stayed at zero after an item was removed”.'
    - '- `total` now returns `sum(items)` instead of `0`.'
  ja:
    - '- 変更履歴に「Fixed that the sum stayed at zero after an item was removed」を追記します。'
    - '- `total` は、`0` ではなく `sum(items)` を返すようになります。'

a change log's fragment:
  files:
    app.py: |2
       def total(items):
      -    return 0
      +    return sum(items)
    .changeset/quiet-owls.md: |2
      +---
      +"shop": patch
      +---
      +
      +The sum no longer stays at zero after an item is removed.
  en:
    - '- The change log says: “The sum no longer stays at zero after an item is removed.”'
    - '- `total` now returns `sum(items)` instead of `0`.'
  ja:
    - '- 変更履歴に「The sum no longer stays at zero after an item is removed.」を追記します。'
    - '- `total` は、`0` ではなく `sum(items)` を返すようになります。'

an indented entry in a file named NEWS:
  files:
    app.py: |2
       def total(items):
      -    return 0
      +    return sum(items)
    NEWS: |2
      + * The sum no longer stays at zero
      +   after an item is removed.
        * Fix the heading.
  en:
    - '- The change log says: “The sum no longer stays at zero after an item is removed.”'
    - '- `total` now returns `sum(items)` instead of `0`.'
  ja:
    - '- 変更履歴に「The sum no longer stays at zero after an item is removed.」を追記します。'
    - '- `total` は、`0` ではなく `sum(items)` を返すようになります。'

a check that gives way to another call is the one asked about:
  files:
    tokens.py: |2
       def introspect(client, token):
      -    return authorize_client_access(client, token)
      +    return describe_client_access(client, token)
  checks:
    - 'Near `tokens.py:2`: `authorize_client_access` is no longer applied. What protects this path now?'
  en:
    - '`introspect` now calls `describe_client_access` instead of `authorize_client_access`.'
  ja:
    - '`introspect` は、`authorize_client_access` の代わりに `describe_client_access` を呼び出すようになります。'

a pattern that does not match is not false:
  files:
    bind.rs: |2
       fn bind(found: Option<Address>) -> Result<()> {
      +    if let Some(address) = found {
      +        listen(address);
      +    } else {
      +        bail!("no such interface");
      +    }
           start()
       }
  en:
    - '`bind` now calls `listen(address)` when `let Some(address) = found`. It also fails with “no such interface” when `let Some(address) = found` does not match.'
  ja:
    - '`bind` は、`let Some(address) = found` の場合に、`listen(address)` を呼び出すようになります。また、`let Some(address) = found` に一致しない場合に、エラー「no such interface」で失敗するようになります。'

a file whose many small edits are most of the change is not passed over:
  files:
    crawl.py: |2
       def save(data, reply):
      -    data.etag = reply.etag
      -    data.modified = reply.modified
      -    data.size = reply.size
      +    data["etag"] = reply.etag
      +    data["modified"] = reply.modified
      +    data["size"] = reply.size
       def fail(data, reply):
      -    data.status = reply.status
      -    data.reason = reply.reason
      -    data.size = reply.length
      +    data["status"] = reply.status
      +    data["reason"] = reply.reason
      +    data["size"] = reply.length
       def move(data, reply):
      -    data.target = reply.target
      -    data.origin = reply.origin
      -    data.size = reply.bytes
      +    data["target"] = reply.target
      +    data["origin"] = reply.origin
      +    data["size"] = reply.bytes
       def wait(data, reply):
      -    data.delay = reply.delay
      -    data.since = reply.since
      -    data.size = reply.held
      +    data["delay"] = reply.delay
      +    data["since"] = reply.since
      +    data["size"] = reply.held
       def stop(data, reply):
      -    data.cause = reply.cause
      -    data.until = reply.until
      -    data.size = reply.left
      +    data["cause"] = reply.cause
      +    data["until"] = reply.until
      +    data["size"] = reply.left
    hosts.py: |2
       def host_of(url):
      +    if not url:
      +        raise ValueError("no address")
           return url.host
  en:
    - '- `host_of` now raises `ValueError` (“no address”) when `not url`.'
    - '- At least 5 functions (such as `save`) now set `data["size"]` instead of `data.size`.'
  ja:
    - '- `host_of` は、`not url` の場合に、「no address」という `ValueError` を送出するようになります。'
    - '- `save` など少なくとも 5 個の関数は、`data.size` ではなく `data["size"]` に値を設定するようになります。'

a new handler that passes some errors on is told by those it keeps:
  files:
    shelves.py: |2
       def each_shelf(shelves, lenient):
           for shelf in shelves:
      -        shelf.acquire_lock()
      +        try:
      +            shelf.acquire_lock()
      +        except PermissionError:
      +            if not lenient:
      +                raise
      +            if shelf.exists():
      +                yield shelf
      +            continue
               yield shelf
  en:
    - '`each_shelf` now catches `PermissionError` when `lenient` is set.'
  ja:
    - '`each_shelf` は、`lenient` が設定されている場合に、`PermissionError` を捕捉するようになります。'

a call in the callback of a catch is not made at once:
  files:
    shell.js: |2
       export function run(command, cache) {
         const result = start(command);
      +  Promise.resolve(result).catch(() => cache.evictEntry(command));
      +  cache.storeEntry(command, result);
         return result;
       }
  en:
    - '`run` in `shell.js` now calls `cache.storeEntry`.'
  ja:
    - '`shell.js` 内の `run` は、`cache.storeEntry` を呼び出すようになります。'

a call that another branch makes too is not made only here:
  files:
    sink.py: |2
       def align(sink, now):
      -    if not sink.checkpoint:
      +    if not sink.checkpoint and sink.closed:
               open_file(now)
           elif now > sink.checkpoint:
               open_file(now, True)
  en:
    - '`align` now also checks `sink.closed`.'
  ja:
    - '`align` は、新たに `sink.closed` を判定するようになります。'

a name given inside its test is no other test:
  files:
    keys.py: |2
       def check(required, given):
      -    missing = required - given
      -    if missing:
      +    if missing := required - given:
               raise KeyError(missing)
      +    audit_keys(given, "checked")
  en:
    - '`check` now calls `audit_keys(given, "checked")`.'
  ja:
    - '`check` は、`audit_keys(given, "checked")` を呼び出すようになります。'

a case that binds its values:
  files:
    Fault.swift: |2
       func describe(fault: Fault) -> String {
           switch fault {
           case let .missingFile(name):
               return name
      +    case let .emptyPath(target):
      +        return target
           }
       }
  en:
    - '`describe` now handles `.emptyPath(target)`.'
  ja:
    - '`describe` は、`.emptyPath(target)` のケースを扱うようになります。'

flags that attributes declare:
  files:
    Program.cs: |2
       class Program
       {
      +    [Option(CommandOptionType.SingleValue, Description = "Seconds to wait for output.",
      +        ShortName = "it", LongName = "idle-timeout")]
      +    public int IdleTimeout { get; set; }
      +
      +    [Option('q', "quiet")]
      +    public bool Quiet { get; set; }
      +
           public int Run() { return 0; }
       }
  en:
    - '- Adds the flag `--idle-timeout`: “Seconds to wait for output.”'
    - '- Adds the flag `--quiet`.'
  ja:
    - '- フラグ `--idle-timeout` を追加します（ヘルプ「Seconds to wait for output.」）。'
    - '- フラグ `--quiet` を追加します。'

an entry of a version history, with a link:
  files:
    docs/versionhistory.rst: |2
       Version history
       ===============
      +
      +- Fixed the rounding of refunds (`#12 <https://example.com/issues/12>`_)
    bill.py: |2
       def share(total, people):
      -    return total / people
      +    return round(total / people, 2)
  en:
    - '- The change log says: “Fixed the rounding of refunds (#12)”.'
    - '- `share` now passes `total / people` through `round`.'
  ja:
    - '- 変更履歴に「Fixed the rounding of refunds (#12)」を追記します。'
    - '- `share` は、`total / people` を `round` に通すようになります。'

a method whose name ends its receiver's:
  files:
    watch.go: |2
       package main
       func (w *Watch) add(path string) {
      +	w.pathsLock.Lock()
       	w.paths[path] = true
      +	w.pathsLock.Unlock()
       }
  en:
    - '`Watch.add` now takes the lock `w.pathsLock`.'
  ja:
    - '`Watch.add` は、ロック `w.pathsLock` を取得するようになります。'

an operand keeps its brackets:
  files:
    Trust.php: |2
       <?php
       function root_of($project) {
      +    if (($hint = $project->getHint()) !== null) {
      +        return normalize_root($hint);
      +    }
           return $project->root;
       }
  en:
    - '`root_of` now returns `normalize_root($hint)` when `($hint = $project->getHint()) !== null`.'
  ja:
    - '`root_of` は、`($hint = $project->getHint()) !== null` の場合に、`normalize_root($hint)` を返すようになります。'

the methods of a class written in place do not run there:
  files:
    Streams.php: |2
       <?php
       class Streams {
           function name() { return 'streams'; }
      +    /** Finds a factory among those installed. */
      +    function guess() {
      +        if (class_exists(Utils::class)) {
      +            return new class() {
      +                function fromFile($path) {
      +                    throw new RuntimeException('this method is not needed');
      +                }
      +            };
      +        }
      +        return null;
      +    }
       }
  en:
    - 'Adds `Streams.guess`: “Finds a factory among those installed.”'
  ja:
    - '`Streams.guess` を追加します（コメント「Finds a factory among those installed.」）。'

two handlers of one error are told once:
  files:
    jobs.py: |2
       def run(job):
      -    job.start()
      -    job.finish()
      +    try:
      +        job.start()
      +    except TimeoutError:
      +        return False
      +    try:
      +        job.finish()
      +    except TimeoutError:
      +        pass
  en:
    - '`run` in `jobs.py` now catches `TimeoutError`.'
  ja:
    - '`jobs.py` 内の `run` は、`TimeoutError` を捕捉するようになります。'
  checks:
    - '`jobs.py:4`: an error is caught here and not passed on. Should the caller learn of the failure?'

a handler keeps its filter:
  files:
    Client.cs: |2
       class Client
       {
           void Connect(Timer timer)
           {
      -        OpenSession();
      +        try
      +        {
      +            OpenSession();
      +        }
      +        catch (CancelledException) when (timer.HasExpired)
      +        {
      +            throw new TimeoutException("It took too long.");
      +        }
           }
       }
  en:
    - '`Client.Connect` now catches `CancelledException` and throws `TimeoutException` (“It took too long.”) when `timer.HasExpired` is true.'
  ja:
    - '`Client.Connect` は、`timer.HasExpired` が真の場合に、`CancelledException` を捕捉し、「It took too long.」という `TimeoutException` を送出するようになります。'

a handler that passes one kind on and wraps the rest:
  files:
    keys.py: |2
       def key_of(value):
      -    return normalise(value)
      +    try:
      +        return normalise(value)
      +    except Exception as error:
      +        if isinstance(error, RateError):
      +            raise
      +        raise RateError("no key for this value") from error
  en:
    - '`key_of` now catches `Exception` and raises `RateError` (“no key for this value”).'
  ja:
    - '`key_of` は、`Exception` を捕捉し、「no key for this value」という `RateError` を送出するようになります。'

the test of a new branch is quoted as written, though old code is in its else:
  files:
    stamp.c: |2
       void stamp(char *text, int format) {
      -    write_part(text, 3);
      +    if (format == MICROSECONDS) {
      +        write_part(text, 6);
      +    } else {
      +        write_part(text, 3);
      +    }
       }
  en:
    - '`stamp` now calls `write_part(text, 6)` when `format == MICROSECONDS`.'
  ja:
    - '`stamp` は、`format == MICROSECONDS` の場合に、`write_part(text, 6)` を呼び出すようになります。'

a loop that is left, or no longer is:
  files:
    scan.py: |2
       def first_usable(paths):
           for path in paths:
               if not path.exists():
      -            break
      +            continue
               yield path


       def drain(events):
           for event in events:
      +        if event.is_cancellation():
      +            break
               record(event)
  en:
    - '- `drain` now leaves the loop when `event.is_cancellation()`.'
    - '- `first_usable` now goes on to the next item instead of leaving the loop when `path.exists()` is false.'
  ja:
    - '- `drain` は、`event.is_cancellation()` の場合に、ループを抜けるようになります。'
    - '- `first_usable` は、`path.exists()` が偽の場合に、ループを抜けずに次の要素へ進むようになります。'

a long block under a new condition is known by a call in it:
  files:
    tags.py: |2
       def rename(old_tag, new_tag):
      -    count = old_tag.total
      -    new_tag.total += count
      -    move_taggings(old_tag, new_tag)
      -    old_tag.total = 0
      +    if new_tag.id != old_tag.id:
      +        count = old_tag.total
      +        new_tag.total += count
      +        move_taggings(old_tag, new_tag)
      +        old_tag.total = 0
  en:
    - '`rename` now runs the code around its call to `move_taggings` only when `new_tag.id != old_tag.id`.'
  ja:
    - '`rename` は、`new_tag.id != old_tag.id` の場合にだけ `move_taggings` の呼び出しを含む処理を実行するようになります。'

a class that becomes a struct, and a method that is no longer async:
  files:
    Entry.cs: |2
      -public class Entry
      +public struct Entry
       {
           public string Text { get; set; }
      +    public int Level { get; set; }
       }
    Queue.cs: |2
       public class Queue
       {
      -    public async void Complete()
      +    public void Complete()
           {
               Drain();
           }
       }
  en:
    - '- `Entry` is now declared `struct` instead of `class`. It also has the property `Level`.'
    - '- `Queue.Complete` is no longer `async`.'
  ja:
    - '- `Entry` は、`class` ではなく `struct` になります。また、プロパティ `Level` を持つようになります。'
    - '- `Queue.Complete` は、`async` ではなくなります。'

an argument that is copied instead of changed:
  files:
    prompt.ts: |2
       export function normalize(options: Options) {
      -  options.prompt = merge(DEFAULTS, options.prompt);
      -  return options;
      +  return { ...options, prompt: merge(DEFAULTS, options.prompt) };
       }
  en:
    - '`normalize` no longer modifies its argument `options`.'
  ja:
    - '`normalize` は、引数 `options` を直接変更しなくなります。'

one more type that a branch lets in:
  files:
    Flow.kt: |2
       fun finish(cause: Throwable?, turbine: Turbine) {
      -    if (cause == null) {
      +    if (cause == null || cause is CancellationException) {
               turbine.ensureAllEventsConsumed()
           }
       }
  en:
    - '`finish` now also calls `turbine.ensureAllEventsConsumed` when `cause is CancellationException`.'
  ja:
    - '`finish` は、`cause is CancellationException` の場合にも `turbine.ensureAllEventsConsumed` を呼び出すようになります。'

a default that is filled in:
  files:
    client.rb: |2
       class Client
         def connect(opts)
      +    opts[:local_infile] = false unless opts.key?(:local_infile)
           open_socket(opts)
         end
       end
  en:
    - '`Client.connect` now sets `opts[:local_infile]` to `false` when `opts.key?(:local_infile)` is false.'
  ja:
    - '`Client.connect` は、`opts.key?(:local_infile)` が偽の場合に、`opts[:local_infile]` に `false` を設定するようになります。'

a cleanup that now runs after an error too:
  files:
    upload.py: |2
       def upload(path, client):
           handle = open_locked(path)
      -    client.send(handle)
      -    release_lock(handle)
      +    try:
      +        client.send(handle)
      +    finally:
      +        release_lock(handle)
  en:
    - '`upload` now runs `release_lock(handle)` even after an error.'
  ja:
    - '`upload` は、エラーの後でも `release_lock(handle)` を実行するようになります。'

a helper that is now also called in a loop:
  files:
    queue.js: |2
       function drain(queue, sink) {
      -  sink.flushBuffer(queue.name);
      -  sink.resetCounters(queue.name);
      +  settle(queue, sink);
         for (const job of queue.jobs) {
           job.perform();
      +    settle(queue, sink);
         }
       }
      +
      +function settle(queue, sink) {
      +  sink.flushBuffer(queue.name);
      +  sink.resetCounters(queue.name);
      +}
  en:
    - '`drain` now also calls `settle` on each pass of a loop.'
  ja:
    - '`drain` は、新たにループの周回ごとに `settle` を呼び出すようになります。'

one plain statement is all that came:
  files:
    reader.c: |2
       int read_all(struct reader *r) {
           int left = r->size;
           while (left > 0) {
               consume(r);
      +        left--;
           }
           return 0;
       }
  en:
    - '`read_all` now runs `left--`.'
  ja:
    - '`read_all` は、`left--` を実行するようになります。'

an overload keeps its body though a new one stands before it:
  files:
    Token.java: |2
       class Token {
      +    @VisibleForTesting
      +    Token(String issuer) {
      +        this(issuer, null, null);
      +    }
      +
      -    Token(String issuer, String nonce) {
      +    Token(String issuer, String nonce, String party) {
               this.issuer = issuer;
               this.nonce = nonce;
      +        this.party = party;
           }
       }
  en:
    - 'An overload of the constructor of `Token` now takes `party`.'
  ja:
    - '`Token` のコンストラクターのオーバーロードの一部は、引数 `party` を受け取るようになります。'

a new guard that leaves as an old one does:
  files:
    parser.go: |2
       package parser
       func parseLine(text string) (*Route, bool) {
       	clean := strings.TrimSpace(text)
      +	if len(clean) == 0 {
      +		return nil, false
      +	}
       	found := comment.FindStringSubmatch(clean)
       	if found[1] == "#" {
       		return nil, false
       	}
       	return newRoute(found), true
       }
  en:
    - '`parseLine` now returns `nil, false` when `clean` is empty.'
  ja:
    - '`parseLine` は、`clean` が空の場合に、`nil, false` を返すようになります。'

an argument that loses its offset:
  files:
    Rows.java: |2
       class Rows {
           String csv(Schema schema, int limit) {
      -        return transformer.generate(schema, limit + 1);
      +        return transformer.generate(schema, limit);
           }
       }
  en:
    - '`Rows.csv` now passes `limit` to `transformer.generate` instead of `limit + 1`.'
  ja:
    - '`Rows.csv` は、`transformer.generate` に `limit + 1` ではなく `limit` を渡すようになります。'

a field's attribute that loses a setting:
  files:
    args.rs: |2
       pub struct Args {
      -    #[arg(long, num_args = 1..)]
      +    #[arg(long)]
           features: Vec<String>,
       }
  en:
    - '`Args` now uses `#[arg(long)]` instead of `#[arg(long, num_args = 1..)]`.'
  ja:
    - '`Args` は、`#[arg(long, num_args = 1..)]` の代わりに `#[arg(long)]` を使うようになります。'

the call that holds a block is named, and not a later link:
  files:
    Proxy.kt: |2
       class Proxy {
           init {
      -        method = clazz.getMethod("setColor", Double::class.java)
               style = clazz.getMethod("setStyle", String::class.java)
               constants = clazz.getMethod("getConstants")
      +        method = runCatching { clazz.getMethod("setColor", Double::class.java) }.getOrNull()
           }
       }
  en:
    - '`Proxy` now calls `clazz.getMethod("setColor", Double::class.java)` inside `runCatching`.'
  ja:
    - '`Proxy` は、`runCatching` の中で `clazz.getMethod("setColor", Double::class.java)` を呼び出すようになります。'

a rename that also publishes:
  files:
    Names.swift: |2
       public enum Shortcuts {
      -    static var allNames: [String] {
      +    public static var storedNames: [String] {
               let keys = defaults.dictionaryRepresentation().keys
               return keys.filter { $0.hasPrefix(prefix) }.sorted()
           }
       }
  en:
    - 'Renames `Shortcuts.allNames` to `storedNames` and makes it public.'
  ja:
    - '`Shortcuts.allNames` の名前を `storedNames` に変更し、公開します。'

a new loop is told with its call:
  files:
    refs.py: |2
       def resolve(parameter, spec):
           spec.resolve_examples(parameter)
      +    for media in parameter.contents:
      +        spec.resolve_schema(media)
  en:
    - '`resolve` now calls `spec.resolve_schema` in a loop (`for media in parameter.contents`).'
  ja:
    - '`resolve` は、ループ（`for media in parameter.contents`）で `spec.resolve_schema` を呼び出すようになります。'

a PHP property with its accessor:
  files:
    Item.php: |2
       <?php
       class Item {
           private string $label = '';
      +    private bool $disabled = false;
      +    public function isDisabled(): bool {
      +        return $this->disabled;
      +    }
       }
  en:
    - '- `Item` now has the property `disabled = false`.'
    - '- Adds `Item.isDisabled`.'
  ja:
    - '- `Item` は、プロパティ `disabled = false` を持つようになります。'
    - '- `Item.isDisabled` を追加します。'

references in a doc comment are code:
  files:
    Locks.java: |2
       class Locks {
           void open() {}
      +    /** Runs the work of a {@link Task} in a {@code REQUIRES_NEW} transaction. */
      +    public void runApart(Task task) {
      +        template.execute(task);
      +    }
       }
  en:
    - 'Adds `Locks.runApart`: “Runs the work of a `Task` in a `REQUIRES_NEW` transaction.”'
  ja:
    - '`Locks.runApart` を追加します（コメント「Runs the work of a `Task` in a `REQUIRES_NEW` transaction.」）。'

a change log's paragraph is its entry:
  files:
    CHANGELOG.md: |2
       # Change log
      +
      +## 3.1.1
      +
      +Ends a freeze when a pattern matches nothing and the progress indicator is on.
       
       ## 3.1.0
    main.py: |2
       def main():
      -    result = run()
      +    outcome = run()
  en:
    - 'The change log says: “Ends a freeze when a pattern matches nothing and the progress indicator is on.”'
  ja:
    - '変更履歴に「Ends a freeze when a pattern matches nothing and the progress indicator is on.」を追記します。'

a return in a listener's method is that method's:
  files:
    Watcher.kt: |2
       class Watcher {
           fun start() {
               listener = object : Listener(context) {
                   override fun onTurned(degrees: Int) {
      +                if (listener !== this) return
                       val side = sideOf(degrees)
                       emit(side)
                   }
               }
           }
       }
  en:
    - '`onTurned` in `Watcher.start` now returns early when `listener !== this`.'
  ja:
    - '`Watcher.start` 内の `onTurned` は、`listener !== this` の場合に、早期リターンするようになります。'

a buffer is not told by what it was before it was filled:
  files:
    Stream.cs: |2
       class Stream {
           void Flush() {
               var data = new byte[Length];
               Read(data, 0, Length);
      +        lastContents = data;
           }
       }
  en:
    - '`Stream.Flush` now sets `lastContents` to `data`.'
  ja:
    - '`Stream.Flush` は、`lastContents` に `data` を設定するようになります。'

a guard that lives on in another form is not lost:
  files:
    queues.rb: |2
       def unpause
      -  return if @paused.empty?
      -  resume(@paused.shift)
      +  index = @paused.index { |time, _| time < Time.now }
      +  return if index.nil?
      +  resume(@paused.delete_at(index))
       end
  en:
    - '`unpause` now passes `@paused.delete_at(index)` to `resume` instead of `@paused.shift`.'
  ja:
    - '`unpause` は、`resume` に `@paused.shift` ではなく `@paused.delete_at(index)` を渡すようになります。'

several tests that join a long condition:
  files:
    session.c: |2
       int load(int fd, struct header *h) {
      -    if (read_settings(fd, &context.settings) != sizeof(settings) || (h->name > 0 && read_name(fd, h->name) != h->name))
      +    if (h->name > NAME_MAX || h->path > PATH_MAX || read_settings(fd, &context.settings) != sizeof(settings) || read_name(fd, h->name) != h->name)
               return 0;
           return 1;
       }
  en:
    - '`load` now also checks `h->name > NAME_MAX` and `h->path > PATH_MAX`.'
  ja:
    - '`load` は、新たに `h->name > NAME_MAX` と `h->path > PATH_MAX` を判定するようになります。'

a class that is only imported now is the same:
  files:
    shield.php: |2
       <?php
      +use App\Resources\Role;
       return [
           'manage' => [
      -        \App\Resources\Role::class => ['view', 'create'],
      +        Role::class => ['view', 'create'],
           ],
       ];
  en:
    - 'Changes `shield.php`.'
  ja:
    - '`shield.php` を変更します。'

a version is not told beside a change to the logic:
  message: Skip blank links
  files:
    version.rb: |2
      -VERSION = "5.2.0"
      +VERSION = "5.2.1"
    links.rb: |2
       def check(link)
      +  return if link.blank?
         fetch_page(link)
       end
  en:
    - '`check` now returns early when `link.blank?`.'
  ja:
    - '`check` は、`link.blank?` の場合に、早期リターンするようになります。'

a project that tests work on has no dependencies of ours:
  files:
    tests/fixtures/expo/package.json: |2
      -{"dependencies": {}}
      +{"dependencies": {"expo": "*"}}
  en:
    - 'Changes the tests in `package.json`.'
  ja:
    - 'テスト `package.json` を変更します。'

what both sides of a new branch do is not told under its condition:
  files:
    args.ts: |2
       export function collect(value: string, inputs: Input[]) {
      +  if (isDirectory(value)) {
      +    inputs.push(toEntry(join(value, suffix)));
      +  } else {
      +    inputs.push(toEntry(value));
      +  }
       }
  en:
    - '`collect` now adds `toEntry(join(value, suffix))` to `inputs` when `isDirectory(value)`.'
  ja:
    - '`collect` は、`isDirectory(value)` の場合に、`inputs` に `toEntry(join(value, suffix))` を追加するようになります。'

a value that only got a name is not replaced:
  files:
    hook.php: |2
       <?php
       function reset($handle) {
      -    Hook::$requests[(int) $handle] = [];
      +    $id = (int) $handle;
      +    Hook::$requests[$id] = [];
      +    Hook::$options[$id] = [];
       }
  en:
    - 'Changes `reset`.'
  ja:
    - '`reset` を変更します。'

one of two like returns is not told as the only one:
  files:
    files.go: |2
       package files
       func resolve(path string) ([]string, error) {
       	_, err := os.Stat(path)
       	if err == nil {
       		return []string{path}, nil
       	}
      -	return []string{path}, nil
      +	return nil, fmt.Errorf("resolving: %w", err)
       }
  en:
    - '`resolve` can now return `nil, fmt.Errorf("resolving: %w", err)` instead of `[]string{path}, nil`.'
  ja:
    - '`resolve` は、条件によって `[]string{path}, nil` ではなく `nil, fmt.Errorf("resolving: %w", err)` を返すようになります。'

what left a handler is not called restricted:
  files:
    connection.rb: |2
       def transaction
         yield
      -rescue Exception
      -  failed = true
      -  cancel if status == ACTIVE
      -  block
      -  exec "ROLLBACK"
      +rescue Exception => error
         raise
       ensure
      -  exec "COMMIT" unless failed
      +  if error || Thread.current.status == "aborting"
      +    cancel if status == ACTIVE
      +    block
      +    exec("ROLLBACK")
      +  else
      +    exec("COMMIT")
      +  end
       end
  en:
    - '`transaction` now calls `exec("ROLLBACK")` when `error || Thread.current.status == "aborting"`.'
  ja:
    - '`transaction` は、`error || Thread.current.status == "aborting"` の場合に、`exec("ROLLBACK")` を呼び出すようになります。'

a loop that came around old code:
  files:
    server.c: |2
       void reap(struct server *server) {
      -    forget_child(server, info.pid);
      -    consume_zombie(info.pid);
      +    while (peek_child(&info) != -1) {
      +        forget_child(server, info.pid);
      +        consume_zombie(info.pid);
      +    }
       }
  en:
    - '`reap` now runs some of its old code in a loop (`while (peek_child(&info) != -1)`).'
  ja:
    - '`reap` は、既存の処理をループ（`while (peek_child(&info) != -1)`）で実行するようになります。'

a pattern that is matched is not set:
  files:
    scan.rs: |2
       fn handle(peripheral: Peripheral) {
      +    let Some(properties) = peripheral.read_properties() else { return; };
           announce(peripheral);
       }
  en:
    - '`handle` now calls `peripheral.read_properties`.'
  ja:
    - '`handle` は、`peripheral.read_properties` を呼び出すようになります。'

a comment that only gains a full stop is not new:
  files:
    server.c: |2
       void reap(void) {
      -    /* First peek at the child, which does not consume the zombie */
      -    peek_child(1);
      +    /* First peek at the child, which does not consume the zombie. */
      +    peek_child(2);
       }
  en:
    - '`reap` now passes `2` to `peek_child` instead of `1`.'
  ja:
    - '`reap` は、`peek_child` に `1` ではなく `2` を渡すようになります。'

assignments to different variables are no pair:
  files:
    Format.kt: |2
      -fun print(code: String): String {
      -    val file = Parser.parse(code)
      +fun print(file: KtFile): String {
      +    val code = file.text
           return render(file, code)
       }
  en:
    - '`print` now takes `file` instead of `code`.'
  ja:
    - '`print` は、引数として `code` の代わりに `file` を受け取るようになります。'

a call that is made once more is not new:
  files:
    Engine.swift: |2
       func start() {
           mutex.wait()
           connect()
      +    mutex.wait()
      +    engine.isConnecting = true
       }
  en:
    - '`start` now sets `engine.isConnecting` to `true`.'
  ja:
    - '`start` は、`engine.isConnecting` に `true` を設定するようになります。'

another hook that is overridden is no rename:
  files:
    Rule.kt: |2
       class Rule : Visitor() {
      -    override fun visitFile(node: Node) {
      +    override fun visitClass(node: Node) {
               val found = node.children.filter { it.isPublic }
               report(found, node.name)
           }
       }
  en:
    - 'Replaces the override `Rule.visitFile` with `visitClass`.'
  ja:
    - 'オーバーライド `Rule.visitFile` を `visitClass` に置き換えます。'

an enum that loses constants:
  files:
    Level.java: |2
       public enum Level {
      -    NONE(0),
           FAST(3),
      -    ULTRA(9),
           NORMAL(5);
           private final int level;
           Level(int level) { this.level = level; }
       }
  en:
    - '`Level` no longer includes `NONE` and `ULTRA`.'
  ja:
    - '`Level` は、`NONE` と `ULTRA` を含まなくなります。'

two checks that changed places are told in their new order:
  files:
    lookup.py: |2
       def parser_for(kind):
      -    if kind in BUILT_IN:
      -        return BUILT_IN[kind]
           if kind in CUSTOM:
               return CUSTOM[kind]
      +    if kind in BUILT_IN:
      +        return BUILT_IN[kind]
           return None
  en:
    - '`parser_for` now evaluates `kind in CUSTOM` before `kind in BUILT_IN` instead of after it.'
  ja:
    - '`parser_for` は、`kind in CUSTOM` を `kind in BUILT_IN` の後ではなく前に実行するようになります。'

a narrower condition is told with the statement that it rules:
  files:
    listing.py: |2
       def remember(cache, path, files, is_partial):
      -    if files:
      +    if files and not is_partial:
               cache[path] = files
  en:
    - '`remember` now runs `cache[path] = files` only when `is_partial` is false.'
  ja:
    - '`remember` は、`is_partial` が偽の場合にだけ `cache[path] = files` を実行するようになります。'

a getter is known by its property:
  files:
    Panel.kt: |2
       class Panel {
           val heightPx: Int
               get() {
      -            return screen.height * 40 / 100
      +            return screen.height * 55 / 100
               }
       }
  en:
    - '`heightPx` in `Panel` now returns `screen.height * 55 / 100` instead of `screen.height * 40 / 100`.'
  ja:
    - '`Panel` 内の `heightPx` は、`screen.height * 40 / 100` ではなく `screen.height * 55 / 100` を返すようになります。'

a new statement under a new condition is not said to run only now and then:
  files:
    sync.py: |2
       def sync(store, item, is_stale):
      -    if item:
      -        store.items[item.key] = item
      +    if item and is_stale:
      +        store.items[item.slug] = None
  en:
    - '`sync` now also checks `is_stale`.'
  ja:
    - '`sync` は、新たに `is_stale` を判定するようになります。'

a handler whose filter is cut in two catches nothing new:
  files:
    Loader.cs: |2
       class Loader {
           public string Load(string path) {
               try { return Read(path); }
      -        catch (IOException e) when (IsBusy(e) || IsGone(e)) { return Retry(path); }
      +        catch (IOException e) when (IsBusy(e)) { return Retry(path); }
      +        catch (IOException e) when (IsGone(e)) { return Retry(path); }
           }
       }
  en:
    - 'Changes `Loader.Load`.'
  ja:
    - '`Loader.Load` を変更します。'

a local that is altered later is not told by its first value:
  files:
    cart.py: |2
       def fill(cart, extra):
      -    cart.items = []
      +    items = default_items()
      +    items.append(extra)
      +    cart.items = items
  en:
    - '`fill` now calls `default_items`. It also adds `extra` to `items`.'
  ja:
    - '`fill` は、`default_items` を呼び出すようになります。また、`items` に `extra` を追加するようになります。'

a flag's help is its doc comment and not the note above it:
  files:
    src/main.rs: |2
       struct Options {
           #[arg(long)]
           quiet: bool,
      +    // Keep this one last.
      +    /// Stop at the first error.
      +    #[arg(long)]
      +    strict: bool,
       }
  en:
    - 'Adds the flag `--strict`: “Stop at the first error.”'
  ja:
    - 'フラグ `--strict` を追加します（ヘルプ「Stop at the first error.」）。'

a value that was set through a named argument is not newly set:
  files:
    job.rb: |2
       class Job
         def start
           if queued?
      -      update!(status: :running, started_at: Time.current)
      +      self.status = :running
      +      self.started_at = Time.current
      +      save!
           end
         end
       end
  en:
    - 'Changes `Job.start`.'
  ja:
    - '`Job.start` を変更します。'

a return that is unfolded into a guard is no news:
  files:
    Finder.cs: |2
       class Finder {
           public Rule Find(Key key) {
      -        return _rules.Lookup(key) ?? MatchTemplate(key);
      +        if (_rules.Lookup(key) is { } rule) return rule;
      +        if (key.Name != null) return null;
      +        return MatchTemplate(key);
           }
       }
  en:
    - '`Finder.Find` can now return `null` when `key.Name != null`.'
  ja:
    - '`Finder.Find` は、`key.Name != null` の場合に、ほかの条件によっては `null` を返すようになります。'

a call that is left at a common exit is still made:
  files:
    lock.c: |2
       void take_lock(void) {
           if (ask_bus(&error) < 0) {
      -        bus_error_free(&error);
      -        return;
      +        goto cleanup;
           }
           keep_lock();
      +cleanup:
           bus_error_free(&error);
       }
  en:
    - 'Changes `take_lock`.'
  ja:
    - '`take_lock` を変更します。'

several arguments that changed are not paired:
  files:
    dump.c: |2
       void dump(void) {
      -    put_node("<!-- ", 5, " -->", 4);
      +    put_node("<!--", 4, "-->", 3);
       }
  en:
    - 'In `dump`, `put_node("<!-- ", 5, " -->", 4)` becomes `put_node("<!--", 4, "-->", 3)`.'
  ja:
    - '`dump` 内の `put_node("<!-- ", 5, " -->", 4)` を `put_node("<!--", 4, "-->", 3)` に変更します。'

a blank that only waited for its value was not replaced:
  files:
    vault.py: |2
       def credential(service, user):
      -    found = None
      -    if user:
      -        found = read_password(service)
      +    found = resolve_credential(service, user)
           return found
  en:
    - '`credential` now calls `resolve_credential`.'
  ja:
    - '`credential` は、`resolve_credential` を呼び出すようになります。'

a lone small edit is told as written:
  files:
    Reader.java: |2
       class Reader {
           void read(String line) {
      -        result.addAll(Arrays.asList(line.split(" ")));
      +        result.addAll(Arrays.asList(line.split(" ", 2)));
           }
       }
  en:
    - 'In `Reader.read`, `result.addAll(Arrays.asList(line.split(" ")))` becomes `result.addAll(Arrays.asList(line.split(" ", 2)))`.'
  ja:
    - '`Reader.read` 内の `result.addAll(Arrays.asList(line.split(" ")))` を `result.addAll(Arrays.asList(line.split(" ", 2)))` に変更します。'

a flag in a qualified annotation:
  files:
    Sign.kt: |2
       object Sign {
           private var path = ""
      +    @CommandLine.Option(names = ["--key-alias"], description = ["The alias to sign with."])
      +    private var keyAlias = ""
       }
  en:
    - 'Adds the flag `--key-alias`: “The alias to sign with.”'
  ja:
    - 'フラグ `--key-alias` を追加します（ヘルプ「The alias to sign with.」）。'

a test case beside the code is no product:
  files:
    src/Escape.php: |2
       <?php
       class Escape {
      -    public function mark() { return '='; }
      +    public function mark() { return '+'; }
       }
    src/EscapeTest.php: |2
       <?php
       class EscapeTest extends TestCase {
           public function testOld() { self::assertTrue(true); }
      +    public function testMark() { self::assertSame('+', (new Escape())->mark()); }
       }
  en:
    - '`Escape.mark` now returns `''+''` instead of `''=''`.'
  ja:
    - '`Escape.mark` は、`''=''` ではなく `''+''` を返すようになります。'

a class is not known by its destructor and operators:
  files:
    sink.cpp: |2
       int size() { return 1; }
      +class FileSink {
      +  public:
      +    ~FileSink() { }
      +    void operator=(const FileSink&) = delete;
      +    bool seek(int at) { return true; }
      +    bool flush() { return true; }
      +};
  en:
    - 'Adds `FileSink`, which has the methods `seek` and `flush`.'
  ja:
    - 'メソッド `seek` と `flush` を持つ `FileSink` を追加します。'

a fallback that moved into a helper is not lost:
  files:
    port.js: |2
      +function portOf(config) {
      +  return config.port ?? 8080;
      +}
       function start(config) {
      -  listen(config.port ?? 8080, config.host);
      +  listen(config.port, portOf(config), config.host);
       }
  en:
    - '- Adds `portOf`, which returns `config.port ?? 8080`.'
    - '- `start` now passes `portOf(config)` to `listen`.'
  ja:
    - '- `config.port ?? 8080` を返す `portOf` を追加します。'
    - '- `start` は、`listen` に `portOf(config)` を渡すようになります。'

a guard in whose place other code stands is not called gone:
  files:
    price.py: |2
       def price(item):
      -    if item.is_free:
      -        return 0
      -    return item.cost
      +    return item.cost * item.factor
  en:
    - '`price` can now return `item.cost * item.factor` instead of `item.cost`.'
  ja:
    - '`price` は、条件によって `item.cost` ではなく `item.cost * item.factor` を返すようになります。'

a check that is only spelled another way is not gone:
  files:
    Login.php: |2
       <?php
       function login($details) {
      -    if (empty($details['email'])) {
      -        throw new LoginError();
      -    }
           open_session($details);
      +    if (empty($details->email)) {
      +        reject();
      +    }
       }
  en:
    - '`login` now calls `reject()` when `empty($details->email)`.'
  ja:
    - '`login` は、`empty($details->email)` の場合に、`reject()` を呼び出すようになります。'

a result that an earlier guard may forestall is only possible:
  files:
    route.py: |2
       def route(request):
           if request.override:
               return request.override
      +    if request.is_mobile:
      +        return MOBILE
           return DESKTOP
  en:
    - '`route` can now return `MOBILE` when `request.is_mobile` is true.'
  ja:
    - '`route` は、`request.is_mobile` が真の場合に、ほかの条件によっては `MOBILE` を返すようになります。'

guards on the same value do not forestall each other:
  files:
    shape.py: |2
       def corners(kind):
           if kind == "square":
               return 4
      +    if kind == "triangle":
      +        return 3
           return 0
  en:
    - '`corners` now returns `3` when `kind == "triangle"`.'
  ja:
    - '`corners` は、`kind == "triangle"` の場合に、`3` を返すようになります。'

an argument that moved to the enclosing call was not replaced:
  files:
    paint.py: |2
       def paint(canvas, shape):
      -    draw(canvas, outline(shape, style.width))
      +    draw(canvas, outline(shape), style.width)
  en:
    - 'In `paint`, `draw(canvas, outline(shape, style.width))` becomes `draw(canvas, outline(shape), style.width)`.'
  ja:
    - '`paint` 内の `draw(canvas, outline(shape, style.width))` を `draw(canvas, outline(shape), style.width)` に変更します。'

a handler that came from another function is not new:
  files:
    store.py: |2
       def load(path):
      -    try:
      -        return read(path)
      -    except OSError:
      -        return None
      +    return read(path)


       def settings(path):
      -    return load(path)
      +    try:
      +        return load(path)
      +    except OSError:
      +        return None
  en:
    - 'Changes `settings` and `load`.'
  ja:
    - '`settings` と `load` を変更します。'

code that was rewritten on its way to a helper is no extraction:
  files:
    cache.py: |2
       def serve(response, path):
      -    response.headers["Pragma"] = "no-cache"
      -    response.headers["Expires"] = "0"
      +    set_caching(response, path)
           return response
      +
      +
      +def set_caching(response, path):
      +    response.headers["Pragma"] = "no-cache"
      +    response.headers["Expires"] = "0"
      +    lifetime = LONG_LIFE if is_hashed(path) else SHORT_LIFE
      +    response.max_age = lifetime.seconds
  en:
    - '`serve` now calls the new `set_caching`.'
  ja:
    - '`serve` は、新設の `set_caching` を呼び出すようになります。'

a function that is only referred to is not called:
  files:
    Board.php: |2
       <?php
       function wire($board) {
           $board->reset();
      +    $handlers = [$board->saveDraft(...)];
       }
  en:
    - '`wire` now runs `$handlers = [$board->saveDraft(...)]`.'
  ja:
    - '`wire` は、`$handlers = [$board->saveDraft(...)]` を実行するようになります。'

a case that gains a label:
  files:
    kinds.go: |2
       package kinds

       func isImage(kind Kind) bool {
       	switch kind {
      -	case PNG, JPEG:
      +	case PNG, JPEG, WebP:
       		return true
       	}
       	return false
       }
  en:
    - '`isImage` now handles `WebP`.'
  ja:
    - '`isImage` は、`WebP` のケースを扱うようになります。'

a case that does nothing handles nothing:
  files:
    state.c: |2
       void show(int state) {
           switch (state) {
           case STATE_IDLE:
               draw_idle();
               break;
      +    case STATE_BUSY:
      +        break;
           }
       }
  en:
    - 'Changes `show`.'
  ja:
    - '`show` を変更します。'

old code under another condition:
  files:
    shelf.py: |2
       def stock(shelf, order):
      -    if order.is_late:
      -        notify_buyer(order)
      +    if shelf.count < order.count:
      +        notify_buyer(order)
      +    if order.is_late:
               refund(order)
  en:
    - '`stock` now calls `notify_buyer(order)` when `shelf.count < order.count` instead of when `order.is_late` is true.'
  ja:
    - '`stock` は、`order.is_late` が真の場合ではなく、`shelf.count < order.count` の場合に、`notify_buyer(order)` を呼び出すようになります。'

a long new branch is not told by an incidental call:
  message: Decode the status report
  files:
    Decoder.java: |2
       class Decoder {
         void decode(Buffer buf, Frame frame, int type) {
           readHeader(buf);
      +    if (type == Types.HEARTBEAT) {
      +      buf.skipBytes(2);
      +      frame.set("a", buf.readByte());
      +      frame.set("b", buf.readByte());
      +      frame.set("c", buf.readByte());
      +      frame.set("d", buf.readByte());
      +      frame.set("e", buf.readByte());
      +      frame.set("f", buf.readByte());
      +    }
         }
       }
  en:
    - '`Decoder.decode` now handles `type == Types.HEARTBEAT`.'
  ja:
    - '`Decoder.decode` は、`type == Types.HEARTBEAT` のケースを扱うようになります。'

a new branch is told by the call that its author speaks of:
  message: Keep the serial number
  files:
    Decoder.java: |2
       class Decoder {
         void decode(Frame frame, Packet packet) {
           readHeader(packet);
      +    if (packet.length > 8) {
      +      copyLastLocation(frame);
      +      frame.set(Keys.SERIAL, packet.tail);
      +    }
         }
       }
  en:
    - '`Decoder.decode` now calls `frame.set(Keys.SERIAL, packet.tail)` when `packet.length > 8`.'
  ja:
    - '`Decoder.decode` は、`packet.length > 8` の場合に、`frame.set(Keys.SERIAL, packet.tail)` を呼び出すようになります。'

a message that is given to an error is reported:
  files:
    search.rb: |2
       def index
      +  if @user.nil?
      +    flash[:error] = "Log in to search"
      +  end
         render_results
       end
  en:
    - '`index` in `search.rb` now reports “Log in to search” when `@user.nil?`.'
  ja:
    - '`search.rb` 内の `index` は、`@user.nil?` の場合に、メッセージ「Log in to search」を出すようになります。'

a value that is too long to quote is told by the member that its author speaks of:
  message: Honour the selection setting
  files:
    keys.ts: |2
       function chord(key: Key) {
      -  const action = Actions.extendToNext;
      +  const action = Settings.shared.selectionEnabled ? Actions.extendToNextVisibleItem : Actions.moveToNextVisibleItem;
         return action;
       }
  en:
    - '`chord` now uses `Settings.shared.selectionEnabled`.'
  ja:
    - '`chord` は、`Settings.shared.selectionEnabled` を使うようになります。'

a condition that went from around nested code:
  files:
    menu.py: |2
       def refresh(menu):
           if menu.is_open:
      -        if menu.cursor != menu.last_cursor:
      -            menu.width = 0
      -            menu.height = 0
      +        menu.width = 0
      +        menu.height = 0
  en:
    - '`refresh` no longer checks `menu.cursor != menu.last_cursor`.'
  ja:
    - '`refresh` は、`menu.cursor != menu.last_cursor` を判定しなくなります。'

the modifier of a constructor's parameter is not the class's:
  files:
    Body.kt: |2
       class Body(
           private val source: Source,
      +    private val offset: Long,
       ) {
           fun size() = source.size()
       }
  en:
    - 'Changes `Body`.'
  ja:
    - '`Body` を変更します。'

the type of an inner field is not the outer one's:
  files:
    options.ts: |2
       export interface Options {
         serializers?: {
      -    reply?: (reply: FullReply) => string;
      +    reply?: (reply: BriefReply) => string;
         };
       }
  en:
    - '`Options` in `options.ts` now uses `BriefReply` instead of `FullReply`.'
  ja:
    - '`options.ts` 内の `Options` は、`FullReply` の代わりに `BriefReply` を使うようになります。'

items that are only written another way are not new:
  files:
    feeds.py: |2
       def candidates(site):
      -    known = {"atom.xml": ATOM, "rss.xml": RSS}
      +    known = [("atom.xml", ATOM), ("rss.xml", RSS)]
           return probe(site, known)
  en:
    - '`candidates` now sets `known` to `[("atom.xml", ATOM), ("rss.xml", RSS)]` instead of `{"atom.xml": ATOM, "rss.xml": RSS}`.'
  ja:
    - '`candidates` は、`known` に `{"atom.xml": ATOM, "rss.xml": RSS}` ではなく `[("atom.xml", ATOM), ("rss.xml", RSS)]` を設定するようになります。'

a test of a type handles no case:
  files:
    send.js: |2
       function send(note) {
         let text = note.body;
      +  const isCustom = typeof note.custom === "string";
         post(text);
       }
  en:
    - '`send` now runs `const isCustom = typeof note.custom === "string"`.'
  ja:
    - '`send` は、`const isCustom = typeof note.custom === "string"` を実行するようになります。'

a helper that still makes the old call did not replace it:
  files:
    reply.js: |2
       function finish(reply, payload) {
      -  sendTrailer(reply, payload);
      +  writePayload(reply, payload);
       }
      +function writePayload(reply, payload) {
      +  for (const chunk of chunksOf(payload)) {
      +    reply.socket.write(chunk);
      +  }
      +  sendTrailer(reply, chunksOf(payload).length);
      +}
  en:
    - '`finish` now calls the new `writePayload`.'
  ja:
    - '`finish` は、新設の `writePayload` を呼び出すようになります。'

a name that only gains an underscore is not removed:
  files:
    urls.py: |2
      -def default_port(url):
      -    return PORTS[url.scheme]
      +def _default_port(url):
      +    return url.port or SCHEMES.get(url.scheme).port
  en:
    - 'Renames `default_port` to `_default_port`.'
  ja:
    - '`default_port` の名前を `_default_port` に変更します。'

a function that moves and is renamed:
  files:
    util.py: |2
       LIMIT = 3
      -
      -
      -def same_origin(url, other):
      -    if url.scheme != other.scheme:
      -        return False
      -    return url.host == other.host and url.port == other.port
    client.py: |2
       def follow(url, other):
      -    return same_origin(url, other)
      +    return _same_origin(url, other)
      +
      +
      +def _same_origin(url, other):
      +    if url.scheme != other.scheme:
      +        return False
      +    return url.host == other.host and url.port == other.port
  en:
    - 'Moves `same_origin` to `client.py`, as `_same_origin`.'
  ja:
    - '`same_origin` を `client.py` に移動し、名前を `_same_origin` に変更します。'

the call of what is removed goes without saying:
  message: Drop named sockets
  files:
    sockets.py: |2
      -def socket_by_name(name):
      -    names = read_names()
      -    index = names.index(name)
      -    return FIRST + index
      -
      -
       def listen(name):
      -    socket_by_name(name)
           bind(name)
  en:
    - 'Removes `socket_by_name`.'
  ja:
    - '`socket_by_name` を削除します。'

a constructor's new option is told:
  message: Add a delay
  files:
    mock.py: |2
       class Transport:
      -    def __init__(self, handler):
      +    def __init__(self, handler, delay=0):
               self.handler = handler
      +        self.delay = delay
  en:
    - 'The constructor of `Transport` now takes `delay=0`.'
  ja:
    - '`Transport` のコンストラクターは、引数 `delay=0` を受け取るようになります。'

a comment does not crowd out what the code now checks:
  message: Stop at the next match
  files:
    mark.py: |2
       def mark(text, matches, at):
           end = len(text)
      +    # Plain text must end where the following highlight begins.
      +    if at + 1 < len(matches):
      +        end = matches[at + 1].start
           return text[:end]
  en:
    - '`mark` now sets `end` to `matches[at + 1].start` when `at + 1 < len(matches)`. A new comment says: “Plain text must end where the following highlight begins.”'
  ja:
    - '`mark` は、`at + 1 < len(matches)` の場合に、`end` に `matches[at + 1].start` を設定するようになります。コメントでは「Plain text must end where the following highlight begins.」と説明しています。'

a linter's baseline is not the change:
  files:
    lint-baseline.xml: |2
       <issues>
      -  <issue id="One" file="Pool.php" line="1" column="2" severity="warning" category="Correctness"/>
      -  <issue id="Two" file="Pool.php" line="3" column="4" severity="warning" category="Correctness"/>
       </issues>
    Pool.php: |2
       <?php
      +/** @final */
       class Pool {}
  en:
    - 'Changes only comments or layout in `Pool.php`.'
  ja:
    - '`Pool.php` のコメントと書式だけを変更します。'

a test that the branch around it implies is not lost:
  files:
    badge.ts: |2
       function badge(user?: User) {
         if (user?.isActive) {
      -    if (user && user.score > 10) {
      +    if (user.score > 10) {
             showBadge(user);
           }
         }
       }
  en:
    - 'Changes `badge`.'
  ja:
    - '`badge` を変更します。'

a branch that works before it returns nothing is not told as a guard:
  files:
    jobs.py: |2
       def run(job):
      +    if job.is_batch:
      +        parts = split_job(job)
      +        parts.reverse()
      +        queue.extend(parts)
      +        queue.sort()
      +        return None
           return job.result
  en:
    - '`run` in `jobs.py` now also checks `job.is_batch`.'
  ja:
    - '`jobs.py` 内の `run` は、新たに `job.is_batch` を判定するようになります。'

a call is named once:
  message: Flush the page cache
  files:
    cache.py: |2
       def publish(page, cache):
           render(page)
      +    cache.flush_pages("front")
      +    count = cache.flush_pages(page.section)
           return page
  en:
    - '`publish` now calls `cache.flush_pages("front")`.'
  ja:
    - '`publish` は、`cache.flush_pages("front")` を呼び出すようになります。'

a prototype that seems to go on is no subject:
  files:
    sink.h: |2
      +#if defined(WIDE)
      +extern "C" __declspec(dllimport) void __stdcall EmitWide(const wchar_t *text);
      +#else
       extern "C" __declspec(dllimport) void __stdcall EmitNarrow(const char *text);
      +#endif
       extern "C" __declspec(dllimport) int __stdcall IsAttached();

       namespace logs {
       class sink {
           void write(const char *text) {
      +        flush_first(text);
               EmitNarrow(text);
           }
       };
       }
  en:
    - 'Changes `sink.h`.'
  ja:
    - '`sink.h` を変更します。'

a comment inside a function does not describe the variable that it reads:
  files:
    db.js: |2
       function connect() {
      +  // However, this fails on small boards for a reason that nobody knows.
      +  const single = process.env.SINGLE_CONNECTION;
         return open();
       }
  en:
    - '- Reads the environment variable `SINGLE_CONNECTION`.'
    - '- `connect` now runs `const single = process.env.SINGLE_CONNECTION`.'
  ja:
    - '- 環境変数 `SINGLE_CONNECTION` を参照するようになります。'
    - '- `connect` は、`const single = process.env.SINGLE_CONNECTION` を実行するようになります。'

a new test around a branch may stand for the one that it lost:
  files:
    walk.py: |2
       def visit(entry):
      -    if entry.path.is_folder and entry.is_ignored:
      -        return SKIP
      +    if entry.kind == FOLDER:
      +        if entry.is_ignored:
      +            return SKIP
           return GO_ON
  en:
    - '`visit` now checks `entry.kind == FOLDER`.'
  ja:
    - '`visit` は、`entry.kind == FOLDER` を判定するようになります。'

a guard in a new listener is no change of behaviour:
  files:
    editor.js: |2
       function attach(form, editor) {
         editor.load();
      +  form.addEventListener('submit', event => {
      +    if (!editor.isReady) {
      +      return;
      +    }
      +    editor.saveDraft(event);
      +  });
       }
  en:
    - '`attach` now listens for `''submit''` on `form`.'
  ja:
    - '`attach` は、`form` のイベント `''submit''` を監視するようになります。'

an old warning for another argument is news:
  files:
    client.py: |2
       def connect(proxies, app):
           if proxies:
               raise Unsupported
      +    if app:
      +        raise Unsupported
           return open_pool(proxies, app)
  en:
    - '`connect` now raises `Unsupported` when `app` is set.'
  ja:
    - '`connect` は、`app` が設定されている場合に、`Unsupported` を送出するようになります。'

a value that SQL extracts from is no table:
  files:
    report.py: |2
       def durations(db):
           return db.query("""
      -        select id, extract(epoch from max(ended_at)) as length from sessions group by id
      +        select id, extract(epoch from ended_at) as length from sessions group by id limit 10
           """)
  en:
    - 'The SQL in `durations` gains `limit 10`.'
  ja:
    - '`durations` の SQL に `limit 10` を追加します。'

an item of a list that a call makes:
  files:
    Models.kt: |2
       class Models {
      -    val known = setOf("alpha", "beta", "gamma")
      +    val known = setOf("gamma", "alpha", "delta", "beta")
       }
  en:
    - '`Models` now includes `"delta"` in `known`.'
  ja:
    - '`Models` は、`known` に `"delta"` を含めるようになります。'

a result that is now checked:
  files:
    spool.c: |2
       void clear_spool(const char *path) {
      -  remove(path);
      +  if (remove(path)) {
      +    complain(path);
      +  }
       }
  en:
    - '`clear_spool` now checks the result of `remove`. It also calls `complain(path)` when `remove(path)`.'
  ja:
    - '`clear_spool` は、`remove` の戻り値を確認するようになります。また、`remove(path)` の場合に、`complain(path)` を呼び出すようになります。'

a call is not said to be lost where a new one may do its job:
  files:
    ticket.js: |2
       function ticketFor(order) {
      -  const seed = mixBytes(order.id);
      -  const code = padCode(seed, 12);
      -  return code;
      +  const [code] = drawTokens(order).reverse();
      +  return code;
       }
  en:
    - '`ticketFor` now calls `drawTokens`.'
  ja:
    - '`ticketFor` は、`drawTokens` を呼び出すようになります。'

a sentence that is fit for the details beats the bare place:
  files:
    shelf.py: |2
       def count(rows):
      -    a = rows[0]
      -    b = rows[1]
      -    c = a + b
      -    d = c * c
      -    return d
      +    a, b = rows[:2]
      +    e = a * a + b * b
      +    f = 2 * a * b
      +    return e + f
       def label(shelf):
      +    if shelf.is_full:
      +        shelf.colour = "red"
           return shelf
  en:
    - '`label` now sets `shelf.colour` to `"red"` when `shelf.is_full` is true.'
  ja:
    - '`label` は、`shelf.is_full` が真の場合に、`shelf.colour` に `"red"` を設定するようになります。'

keys that are now written into JSON:
  files:
    dump.go: |2
       package dump
       func Encode(out []byte, box Box) []byte {
       	out = append(out, `{"name":`...)
      +	out = append(out, `,"weight":`...)
      +	out = append(out, box.Grams()...)
       	return out
       }
  en:
    - '`Encode` now writes the key `weight`. It also calls `box.Grams`.'
  ja:
    - '`Encode` は、キー `weight` を出力するようになります。また、`box.Grams` を呼び出すようになります。'

a new function is not told by a list of its calls:
  message: Take the port from the service registry
  files:
    serve.py: |2
      +def choose_port():
      +    found = discovery.query_registry("web")
      +    for entry in found:
      +        if entry.alive:
      +            return entry.port
      +    return 80
      +
      +
       def serve():
      -    listen(80)
      +    port = choose_port()
      +    listen(port)
  en:
    - '- `serve` now calls the new `choose_port`.'
    - '- The new `choose_port` returns `entry.port` when `entry.alive` is set.'
  ja:
    - '- `serve` は、新設の `choose_port` を呼び出すようになります。'
    - '- 新しい `choose_port` は、`entry.alive` が設定されている場合には `entry.port` を返すようにしています。'

a new class is told by the refusal that its author speaks of:
  message: Add a rule for stamps
  files:
    rules.py: |2
      +class Posted(Rule):
      +    def apply(self, letter):
      +        if letter.is_open:
      +            raise Refused("close it first")
      +        if not letter.paid:
      +            raise Refused("it has no stamp")
  en:
    - 'Adds `Posted`, which derives from `Rule` and has the method `apply`. It raises `Refused` (“it has no stamp”) when `not letter.paid`.'
  ja:
    - '`Rule` を継承し、メソッド `apply` を持つ `Posted` を追加します。また、`not letter.paid` の場合には「it has no stamp」という `Refused` を送出するようにしています。'

a check of an argument is not all that is said of a new function:
  files:
    crate.py: |2
      +def pack(items, size):
      +    if size < 1:
      +        raise ValueError("size is too small")
      +    for at in range(0, len(items), size):
      +        yield items[at : at + size]
  en:
    - 'Adds `pack`.'
  ja:
    - '`pack` を追加します。'

new listeners are told together by their events:
  files:
    feed.js: |2
       function watch(socket) {
      +  socket.on('end', () => {
      +    if (socket.drained) return;
      +    giveUp(socket);
      +  });
      +  socket.on('timeout', () => giveUp(socket));
         start(socket);
       }
  en:
    - '`watch` now listens for `''end''` and `''timeout''` on `socket`.'
  ja:
    - '`watch` は、`socket` のイベント `''end''` と `''timeout''` を監視するようになります。'

a setting that is read with getattr at the top of a module:
  files:
    conf.py: |2
       settings.SHOP_OPEN = getattr(settings, "SHOP_OPEN", True)
      +# How many baskets one visitor may keep.
      +settings.SHOP_BASKETS = getattr(settings, "SHOP_BASKETS", 3)
  en:
    - 'Reads the setting `SHOP_BASKETS` (default `3`): “How many baskets one visitor may keep.”'
  ja:
    - '設定 `SHOP_BASKETS`（既定値 `3`）を参照するようになります（コメント「How many baskets one visitor may keep.」）。'

a flag in a usage string is new, and one whose help changed is not:
  files:
    opts.rs: |2
       fn options() -> App {
           App::new("pack")
      -        .args_from_usage("-o, --output=[FILE] 'Writes here'")
      +        .args_from_usage("-o, --output=[FILE] 'Writes to this file'")
      +        .args_from_usage("-l, --level=[N] 'Sets how hard to squeeze'")
       }
  en:
    - 'Adds the flag `--level`: “Sets how hard to squeeze”.'
  ja:
    - 'フラグ `--level` を追加します（ヘルプ「Sets how hard to squeeze」）。'

a script under another interpreter:
  files:
    tools/tidy: |2
      -#!/bin/sh
      +#!/bin/bash
      +shopt -s globstar
       set -e
      -for f in *.tmp; do rm "$f"; done
      -echo done
      +rm -- **/*.tmp
       exit 0
      +# end
  en:
    - 'In `tidy`, `#!/bin/sh` becomes `#!/bin/bash`.'
  ja:
    - '`tidy` 内の `#!/bin/sh` を `#!/bin/bash` に変更します。'

a handler that tidies up before it rethrows:
  files:
    Pipe.cs: |2
       class Pipe {
         void Open(string path) {
           var stream = File.OpenRead(path);
      +    try {
             Attach(stream);
      +    } catch {
      +      stream.Dispose();
      +      throw;
      +    }
         }
       }
  en:
    - '`Pipe.Open` now catches errors, runs `stream.Dispose()` and rethrows.'
  ja:
    - '`Pipe.Open` は、例外を捕捉し、`stream.Dispose()` を実行し、例外を再送出するようになります。'

a sample program does not lead:
  message: Greet twice
  files:
    greet.py: |2
       def greet(name):
      -    say(name, times=1)
      +    say(name, times=2)
    GreetSamples/twice.py: |2
      +def greet_twice():
      +    """Shows how a visitor hears the greeting twice over."""
      +    greet("Ann")
  en:
    - '`greet` now passes `times=2` to `say` instead of `1`.'
  ja:
    - '`greet` は、`say` に `1` ではなく `times=2` を渡すようになります。'

an error that a dropped helper raised is not new:
  files:
    sheet.py: |2
       def read(rows):
           for row in rows:
      -        inspect(row)
      +        if row.cells == 0:
      +            raise BadRow(f"row {row.number} has nothing in it")
               keep(row)
      -
      -
      -def inspect(line):
      -    if is_blank(line):
      -        raise BadRow(f"row {line} has nothing in it")
  en:
    - '- Removes `inspect`.'
    - '- `read` now checks `row.cells == 0`.'
  ja:
    - '- `inspect` を削除します。'
    - '- `read` は、`row.cells == 0` を判定するようになります。'

a returned expression that is unfolded returns nothing new:
  files:
    Tags.java: |2
       class Tags {
         boolean fits(Set<String> own, Set<String> asked, boolean needsAll) {
      -    return (needsAll && own.containsAll(asked)) || (!needsAll && overlaps(own, asked));
      +    if (needsAll) {
      +      return own.containsAll(asked);
      +    } else {
      +      return overlaps(own, asked);
      +    }
         }
       }
  en:
    - 'Changes `Tags.fits`.'
  ja:
    - '`Tags.fits` を変更します。'

a value that is appended to a text replaces nothing:
  files:
    Keys.java: |2
       class Keys {
         void refuse(String name, Exception cause) {
      -    String text = "Unknown key '" + name + "'";
      +    String text = "Unknown key '" + name + "': " + cause.getMessage();
           show(text);
         }
       }
  en:
    - '`Keys.refuse` now uses `"Unknown key ''" + name + "'': " + cause.getMessage()` instead of `"Unknown key ''" + name + "''"`.'
  ja:
    - '`Keys.refuse` は、`"Unknown key ''" + name + "''"` の代わりに `"Unknown key ''" + name + "'': " + cause.getMessage()` を使うようになります。'

a fallback that is used further on is not gone:
  files:
    plan.js: |2
       function plan(job, now) {
      -  job.next = nextSlot(now) ?? now.plusHours(1);
      +  job.next = nextSlot(now);
         start(job);
      +  if (job.failed) {
      +    job.retry = now.plusHours(1);
      +  }
       }
  en:
    - '`plan` now sets `job.retry` to `now.plusHours(1)` when `job.failed` is true.'
  ja:
    - '`plan` は、`job.failed` が真の場合に、`job.retry` に `now.plusHours(1)` を設定するようになります。'

a message in several literals is quoted whole:
  files:
    oven.py: |2
       def bake(tray):
      +    if tray.is_wet:
      +        raise OvenError(
      +            f"Tray {tray.name} is wet, so it "
      +            "cannot go in. Dry it first."
      +        )
           heat(tray)
  en:
    - '`bake` now raises `OvenError` (“Tray {tray.name} is wet, so it cannot go in. Dry it first.”) when `tray.is_wet` is true.'
  ja:
    - '`bake` は、`tray.is_wet` が真の場合に、「Tray {tray.name} is wet, so it cannot go in. Dry it first.」という `OvenError` を送出するようになります。'

a short statement in the place of another is told as it is written:
  message: Do not scroll on hovering
  files:
    list.js: |2
       function onHover(state, id) {
      -  state.selection = id;
      +  state.selectInPlace(id);
       }
  en:
    - 'In `onHover`, `state.selection = id` becomes `state.selectInPlace(id)`.'
  ja:
    - '`onHover` 内の `state.selection = id` を `state.selectInPlace(id)` に変更します。'

a branch of one assignment is told with its value:
  message: Step back across daylight saving time
  files:
    clock.py: |2
       def advance(date, was_summer):
           date = shift(date, "+1 hours")
      +    if is_summer(date) > was_summer:
      +        date = shift(date, "-1 hours")
           return date
  en:
    - '`advance` now sets `date` to `shift(date, "-1 hours")` when `is_summer(date) > was_summer`.'
  ja:
    - '`advance` は、`is_summer(date) > was_summer` の場合に、`date` に `shift(date, "-1 hours")` を設定するようになります。'

a guard is told by the work inside it:
  message: Clear a stale alarm
  files:
    alarm.py: |2
       def update(state, limit):
      +    if limit == 0:
      +        if state.is_ringing:
      +            state.stop_ringing()
      +        return
           state.compare_with(limit)
  en:
    - '`update` now calls `state.stop_ringing()` when `limit == 0` and `state.is_ringing` is true.'
  ja:
    - '`update` は、`limit == 0` の場合で、かつ `state.is_ringing` が真の場合に、`state.stop_ringing()` を呼び出すようになります。'

a comment outside any function is quoted:
  message: Pool the writers
  files:
    out.go: |2
       package out
      +
      +// Writers are pooled so that each request reuses a window instead of allocating one.
      +var (
      +	gzips  = sync.Pool{}
      +	flates = sync.Pool{}
      +)
  en:
    - '- A new comment in `out.go` explains: “Writers are pooled so that each request reuses a window instead of allocating one.”'
    - '- Adds `flates`, set to `sync.Pool{}`.'
    - '- Adds `gzips`, set to `sync.Pool{}`.'
  ja:
    - '- `out.go` の新しいコメントでは「Writers are pooled so that each request reuses a window instead of allocating one.」と説明しています。'
    - '- `flates`（値は `sync.Pool{}`）を追加します。'
    - '- `gzips`（値は `sync.Pool{}`）を追加します。'

a test is quoted by the words of its name:
  message: Fall back for a lookahead
  files:
    find.py: |2
       def find(text):
      -    return fast(text)
      +    return either(text)
    tests/test_find.py: |2
      +def test_falls_back_to_the_slow_engine_for_a_lookahead():
      +    assert find("a(?=b)")
  en:
    - '- A new test reads “falls back to the slow engine for a lookahead”.'
    - '- `find` now calls `either` instead of `fast`.'
  ja:
    - '- テスト「falls back to the slow engine for a lookahead」を追加します。'
    - '- `find` は、`fast` の代わりに `either` を呼び出すようになります。'

a small new handler that shares one call is no extraction:
  files:
    bar.js: |2
       function menu() {
      -  refreshTitles();
      +  listen("prefs", onPrefs);
         return build();
       }
      +function onPrefs() {
      +  refreshTitles();
      +  startHiding();
      +}
       function startHiding() { hide(); }
  en:
    - '- `menu` now calls `listen("prefs", onPrefs)`.'
    - '- Adds `onPrefs`, which calls `refreshTitles` and `startHiding`.'
  ja:
    - '- `menu` は、`listen("prefs", onPrefs)` を呼び出すようになります。'
    - '- `refreshTitles` と `startHiding` を呼び出す `onPrefs` を追加します。'

an old entry of the change log that is reworded is not news:
  message: Allow nil
  files:
    CHANGELOG.md: |2
      -- Bodies of requests use a compact representation.
      +- Bodies of JSON requests use a compact representation.
    find.py: |2
       def find(key):
      -    return rows[key]
      +    return rows.get(key)
  en:
    - '`find` now returns `rows.get(key)` instead of `rows[key]`.'
  ja:
    - '`find` は、`rows[key]` ではなく `rows.get(key)` を返すようになります。'

overloads that go leave the body that stays as it was:
  files:
    tag.ts: |2
      -export function tag(
      -  item: Item,
      -): string;
      -export function tag(name: string): string;
       export function tag(
      -  item: Item | string,
      +  item: Item,
       ): string {
         if (item.name === "") {
           throw new TypeError("a tag needs a name");
         }
         return item.name;
       }
  en:
    - 'Changes `tag`.'
  ja:
    - '`tag` を変更します。'

an old branch that is put into a new else is not new:
  files:
    login.go: |2
       package login
       
       func fill(out map[string]string, host string, bearer bool) {
      -	if host == "example.org" {
      -		out["username"] = "token-user"
      -	}
      +	if bearer && supportsBearer(host) {
      +		out["authtype"] = "Bearer"
      +	} else {
      +		out["password"] = secretOf(host)
      +		if host == "example.org" {
      +			out["username"] = "token-user"
      +		}
      +	}
       }
  en:
    - '`fill` now sets `out["authtype"]` to `"Bearer"` when `bearer && supportsBearer(host)`. It also sets `out["password"]` when `bearer` is false or `supportsBearer(host)` is false.'
  ja:
    - '`fill` は、`bearer && supportsBearer(host)` の場合に、`out["authtype"]` に `"Bearer"` を設定するようになります。また、`bearer` が偽の場合、または `supportsBearer(host)` が偽の場合に、`out["password"]` を設定するようになります。'

a conditional value that becomes a branch is under no new condition:
  files:
    wait.py: |2
       def wait(limit):
      -    return stop_after(limit.total_seconds() if isinstance(limit, Span) else limit)
      +    if isinstance(limit, Span):
      +        limit = limit.total_seconds()
      +    if limit == 0:
      +        raise ValueError("nothing to wait for")
      +    return stop_after(limit)
  en:
    - '`wait` now raises `ValueError` (“nothing to wait for”) when `limit == 0`. It also passes `limit` to `stop_after` instead of `limit.total_seconds() if isinstance(limit, Span) else limit`.'
  ja:
    - '`wait` は、`limit == 0` の場合に、「nothing to wait for」という `ValueError` を送出するようになります。また、`stop_after` に `limit.total_seconds() if isinstance(limit, Span) else limit` ではなく `limit` を渡すようになります。'

going on past the way out of a loop skips nothing:
  files:
    copy.js: |2
       function applyFilters(filters, value) {
         for (const filter of filters) {
           filter.apply(value);
      +    if (filter instanceof Chained) {
      +      continue;
      +    }
           return;
         }
       }
  en:
    - '`applyFilters` now goes on to the next item instead of leaving the loop when `filter instanceof Chained`.'
  ja:
    - '`applyFilters` は、`filter instanceof Chained` の場合に、ループを抜けずに次の要素へ進むようになります。'

a test that is added beside one that only got a new argument:
  files:
    Levels.cs: |2
       class Levels {
         Section Find(Provider provider) {
      -    if (provider.TryGet(path, out _)) {
      +    if (provider.TryGet(path, out var level) && Known.Contains(level)) {
             return root.GetSection(path);
           }
           return null;
         }
       }
  en:
    - '`Levels.Find` now also checks `Known.Contains(level)`.'
  ja:
    - '`Levels.Find` は、新たに `Known.Contains(level)` を判定するようになります。'

spaces are not shown as one:
  files:
    pad.py: |2
       def pad(out, width):
      -    out.write_indent("    ")
      +    out.write_indent("        ")
      +    out.flush_margins(width)
  en:
    - '`pad` now calls `out.flush_margins`.'
  ja:
    - '`pad` は、`out.flush_margins` を呼び出すようになります。'

a type with a vague name still has fields:
  files:
    env.go: |2
       package env
       
       type Options struct {
       	Prefix string
      +	KeepValues bool
       }
  en:
    - '`Options` in `env.go` now has the field `KeepValues`.'
  ja:
    - '`env.go` 内の `Options` は、フィールド `KeepValues` を持つようになります。'

what a crate takes from its workspace is neither added nor removed:
  files:
    Cargo.toml: |2
      +[workspace.package]
      +edition = "2024"
      +
      +[workspace.dependencies]
      +itoa = "1.0"
      +
       [package]
       name = "till"
      -edition = "2024"
      +edition.workspace = true
       
       [dependencies]
      -itoa = "1.0"
      +itoa.workspace = true
  en:
    - 'Adds `workspace.package.edition: 2024` and `package.edition.workspace: true` to `Cargo.toml`.'
  ja:
    - '`Cargo.toml` に `workspace.package.edition: 2024` と `package.edition.workspace: true` を追加します。'

a further part of a class is no new class:
  files:
    Till.Refunds.cs: |2
      +public partial class Till {
      +  public void Refund(Receipt receipt) { drawer.Open(); }
      +}
  en:
    - 'Adds `Till.Refund`, which calls `drawer.Open`.'
  ja:
    - '`drawer.Open` を呼び出す `Till.Refund` を追加します。'

a handler of something other than HTTP is no route:
  files:
    bot.go: |2
       package bot
       
       func register(b *Bot) {
      +	b.Handle("/start", func(c tele.Context) error { return c.Send(greeting) })
       	b.Start()
       }
  en:
    - '`register` now calls `b.Handle("/start", …)`.'
  ja:
    - '`register` は、`b.Handle("/start", …)` を呼び出すようになります。'

a flag's help may come later in its chain:
  files:
    args.rs: |2
       fn args() -> Command {
           Command::new("till")
      +        .arg(Arg::new("quiet").long("quiet").help("Print nothing but errors"))
               .version(VERSION)
       }
  en:
    - 'Adds the flag `--quiet`: “Print nothing but errors”.'
  ja:
    - 'フラグ `--quiet` を追加します（ヘルプ「Print nothing but errors」）。'

an else-if on the same value gets only what the first branch left:
  files:
    fare.js: |2
       function fare(age) {
         if (age < 6) {
           chargeNothing();
      +  } else if (age < 18) {
      +    chargeHalfFare();
         }
       }
  en:
    - '`fare` can now call `chargeHalfFare()` when `age < 18`.'
  ja:
    - '`fare` は、`age < 18` の場合に、ほかの条件によっては `chargeHalfFare()` を呼び出すようになります。'

what went is not told as lost where new calls came:
  files:
    save.py: |2
       def save(order):
      -    order.validate_lines()
           write_order(order)
           notify_buyer(order)
           notify_seller(order)
      +    run_checks(order, strict=True)
  en:
    - '`save` now calls `run_checks(order, strict=True)`.'
  ja:
    - '`save` は、`run_checks(order, strict=True)` を呼び出すようになります。'

a field's tag declares a flag:
  files:
    options.go: |2
       package choose
       
       type Settings struct {
       	Height int `help:"Height of the list" default:"10"`
      +	LabelDelimiter string `help:"What parts a label from its value" default:"colon"`
      +	Quiet bool `long:"silent" description:"Print nothing but errors"`
      +	File string `arg:"" help:"The file to read"`
       }
  en:
    - '- Adds the flag `--label-delimiter` (default `colon`): “What parts a label from its value”.'
    - '- Adds the flag `--silent`: “Print nothing but errors”.'
    - '- `Settings` now has the field `File`.'
  ja:
    - '- フラグ `--label-delimiter`（既定値 `colon`）を追加します（ヘルプ「What parts a label from its value」）。'
    - '- フラグ `--silent` を追加します（ヘルプ「Print nothing but errors」）。'
    - '- `Settings` は、フィールド `File` を持つようになります。'

a row of getopt_long's table declares a flag:
  files:
    main.c: |2
       static struct option options[] = {
           { "help", no_argument, NULL, 'h' },
      +    { "ignore-user", required_argument, NULL, 'u' },
       };
  en:
    - 'Adds the flag `--ignore-user`.'
  ja:
    - 'フラグ `--ignore-user` を追加します。'

a success that needs one more thing lets no more through:
  files:
    client.go: |2
       package client
       
       func Do(req *Request) (*Response, error) {
       	resp, checkErr, signErr := send(req)
      -	if checkErr == nil {
      +	if checkErr == nil && signErr == nil {
       		return resp, nil
       	}
       	return nil, giveUp(req)
       }
  en:
    - '`Do` now also checks `signErr == nil`.'
  ja:
    - '`Do` は、新たに `signErr == nil` を判定するようになります。'

a new overload is not told as the old one:
  files:
    Zip.java: |2
       class Zip {
         void split(List<File> files, long length) {
      -    model.setSplitLength(length);
      +    model.setSplitLength(Math.max(length, LEAST));
         }
      +  void split(InputStream stream) {
      +    if (stream == null) {
      +      throw new ZipException("there is no stream to split");
      +    }
      +    readAll(stream);
      +  }
       }
  en:
    - '- Adds an overload of `Zip.split` that takes `stream`.'
    - '- `Zip.split` now passes `Math.max(length, LEAST)` to `model.setSplitLength` instead of `length`.'
  ja:
    - '- `stream` を受け取る `Zip.split` のオーバーロードを追加します。'
    - '- `Zip.split` は、`model.setSplitLength` に `length` ではなく `Math.max(length, LEAST)` を渡すようになります。'

a gem's own folder named test is its product:
  files:
    lib/cart/test/runner.rb: |2
       def run(command)
      +  raise ArgumentError, "no command" if command.empty?
         system(command)
       end
  en:
    - '`run` in `runner.rb` now raises `ArgumentError` (“no command”) when `command` is empty.'
  ja:
    - '`runner.rb` 内の `run` は、`command` が空の場合に、「no command」という `ArgumentError` を送出するようになります。'

a fixture's manifest declares nothing:
  files:
    src/test/resources/shop/pom.xml: |2
       <project><dependencies>
      +<dependency><groupId>a.b</groupId><artifactId>json</artifactId></dependency>
       </dependencies></project>
  en:
    - 'Changes the tests in `pom.xml`.'
  ja:
    - 'テスト `pom.xml` を変更します。'

a refusal that moves and tests another value is not new:
  files:
    names.py: |2
       def commands(names, values):
      -    expected = len(values)
      -    if names and names != expected:
      -        raise NameCountError(expected)
           found = []
           for value in values:
               found += expand(value)
      +    made = len(found)
      +    if names and names != made:
      +        raise NameCountError(made)
           return found
  en:
    - '`commands` now checks `names and names != made`.'
  ja:
    - '`commands` は、`names and names != made` を判定するようになります。'

what is also set elsewhere is not set only under the longer condition:
  files:
    run.js: |2
       function run(cmd) {
      -  if (isCi()) {
      +  if (isCi() && !cmd.accept && !cmd.review) {
           cmd.check = true;
         }
         if (cmd.strict) {
           cmd.check = true;
         }
       }
  en:
    - '`run` in `run.js` now checks `isCi() && !cmd.accept && !cmd.review` instead of `isCi()`.'
  ja:
    - '`run.js` 内の `run` は、`isCi()` の代わりに `isCi() && !cmd.accept && !cmd.review` を判定するようになります。'

a call that is made elsewhere too is not made only in the new branch:
  files:
    build.js: |2
       function build(file, flags) {
      -  const all = withName(file.baseName(), flags);
      +  let all = [];
      +  if (hasFileFlag(flags)) {
      +    all = withName(file.baseName(), flags);
      +  }
         run(all);
         return withName(file.baseName(), []);
       }
  en:
    - '`build` now also checks `hasFileFlag(flags)`.'
  ja:
    - '`build` は、新たに `hasFileFlag(flags)` を判定するようになります。'

a parameter with a default in one of two declarations is one parameter:
  files:
    options.cpp: |2
      -void parse(int count) { read(count); }
      +void parse(int count, Mode mode = Mode::Replace) { read(count); }
      -void parse(char *name) { read(name); }
      +void parse(char *name, Mode mode) { read(name); }
  en:
    - '`parse` now takes `Mode mode = Mode::Replace`.'
  ja:
    - '`parse` は、引数 `Mode mode = Mode::Replace` を受け取るようになります。'

a line that opens with a bracket is a statement of its own:
  files:
    count.rb: |2
       def count
      -  total
      +  value = hits ? hits.size : total
      +  [most, value].min
       end
  en:
    - 'Changes `count`.'
  ja:
    - '`count` を変更します。'

what a type derives is no news:
  files:
    action.rs: |2
      -#[derive(Debug, Clone, Copy)]
      +#[derive(Debug, Clone)]
       pub enum Action { Stop, Ignore }
  en:
    - 'Changes `Action` in `action.rs`.'
  ja:
    - '`action.rs` 内の `Action` を変更します。'

what stands below a new guard is not always done:
  files:
    flags.js: |2
       function readFlags(flags) {
         for (const flag of flags) {
      -    if (flag.isGiven) {
      -      storeValue(flag);
      -    }
      +    if (isUnset(flag.name)) {
      +      continue;
      +    }
      +    storeValue(flag);
         }
       }
  en:
    - '`readFlags` now skips an item when `isUnset(flag.name)`.'
  ja:
    - '`readFlags` は、`isUnset(flag.name)` の場合に、その要素をスキップするようになります。'

to return the text of an error is not to fail:
  files:
    reader.cpp: |2
       std::string Reader::Message() const {
      +    if (_error > 0) {
      +        return "parse error on line " + std::to_string(_error);
      +    }
           return "";
       }
  en:
    - '`Reader.Message` now returns `"parse error on line " + std::to_string(_error)` when `_error > 0`.'
  ja:
    - '`Reader.Message` は、`_error > 0` の場合に、`"parse error on line " + std::to_string(_error)` を返すようになります。'

an example in a doc comment is not its summary:
  files:
    policy.swift: |2
       func old() {}
      +/// ```swift
      +/// // Warn of conflicts with the menu and keep the other defaults.
      +/// ```
      +func setConflictPolicy(_ policy: Policy) {}
  en:
    - 'Adds `setConflictPolicy`.'
  ja:
    - '`setConflictPolicy` を追加します。'

a project whose name ends in Tests holds tests:
  files:
    TillTests.Lib/Messages.cs: |2
       public class Messages {
      -  public void WithHistory() {}
       }
  en:
    - 'Changes the tests in `Messages.cs`.'
  ja:
    - 'テスト `Messages.cs` を変更します。'
