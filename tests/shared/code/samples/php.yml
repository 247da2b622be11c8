- path: app/Http/Bill.php
  tree:
    composer.json: '{"autoload": {"psr-4": {"App\\": "app/"}}}'
    app/Models/User.php: ''
    app/Http/Request.php: ''
    app/Http/util.php: ''
  code: |
    <?php
    use App\Models\{User, Post as Note};
    use Illuminate\Http\Request;
    require_once __DIR__ . '/util.php';

    #[Audited]
    final class Bill extends \Shop\Paper implements Payable {
        const FEE = 7;
        private ?int $total = null;
        /** @param Request $request */
        public function pay(User $user, $request): ?int {
            $unused = '?>';
            $first = $this->repo?->find($user);
            $last = new Ledger();
            return static::send("$first$last", 45);
        }
        private static function send(...$parts) {}
    }
  symbols:
    - '#[Audited] public class Bill Paper Payable .total'
    - public constant Bill/FEE
    - 'public method Bill/pay(User $user, $request): ?int'
    - method Bill/send(...$parts)
  imports: [App\Models\User User app/Models/User.php, App\Models\Post Note, Illuminate\Http\Request Request, /util.php app/Http/util.php]
  calls: [this.repo.find, Ledger, self.send]
  smells: [unused_import Note, unused_variable $unused, magic_number 45]
- path: page.php
  code: |
    <p>It's <?= title() ?> <?= $b ?></p>
    <?php if (open()): ?><b>no(call)</b><?php endif ?>
  calls: [title, open]
- path: routes/api.php
  code: |
    <?php
    Route::get('bills', [BillController::class, 'list']);
    Route::prefix('admin')->group(function () {
        Route::delete('/bills/{id}', [BillController::class, 'drop']);
    });
  routes: [GET /api/bills, 'DELETE /api/admin/bills/{id}']
- path: index.php
  code: |
    <?php
    $app->group('/v1', function () {
        $this->post('/links', '\Shop\Links:add');
    });
    $this->get('/page', ['Accept' => 'json']);
    #[Route('/blog')]
    class Blog {
        #[Route('/{id}', methods: ['PUT'])]
        public function edit() {}
    }
  routes: [POST /v1/links, 'PUT /blog/{id}']
- path: tests/BillTest.php
  code: |
    <?php
    class BillTest {
        public function test_pays() {}
        #[Test]
        public function refunds() {}
        private function helper() {}
    }
  cases: [test_pays, refunds]
- path: database/migrations/2026_01_01_bills.php
  code: "<?php\nreturn new class extends Migration { public function up() {} };\n"
  symbols: [public function up()]
