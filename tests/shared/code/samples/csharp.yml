- path: Api/BillsController.cs
  tree: {Shop/Money/Rates.cs: ''}
  code: |
    using System.IO;
    using static Shop.Money.Rates;
    namespace Shop;

    [Route("api/[controller]")]
    public class BillsController : Base<Bill>, IDisposable {
        const int Fee = 7;
        private readonly IMailer _mailer;
        public string? Title { get; set; }
        public int Twice => Fee * 2;
        [HttpGet("{id}")] public override async Task<Bill> Get(int id, params int[] more) {
            using var held = Open();
            foreach (var one in more) await _store.Load<Bill>(one).ConfigureAwait(false);
            return new Bill();
        }
        [HttpPost("/pay")]
        void Pay() {}
    }
    public record Line(int Count);
  symbols:
    - '[Route("api/[controller]")] public class BillsController Base IDisposable ._mailer .Title'
    - constant BillsController/Fee
    - public method BillsController/int Twice
    - '[HttpGet("{id}")] public override method BillsController/Task<Bill> Get(int id, params int[] more)'
    - '[HttpPost("/pay")] method BillsController/void Pay()'
    - public class Line .Count
  imports: [System.IO, Shop.Money.Rates Shop/Money/Rates.cs]
  calls: [Open, _store.Load, Bill]
  routes: ['GET /api/Bills/{id}', POST /pay]
  smells: [unused_variable _mailer, await_in_loop Load]
- path: Program.cs
  code: |
    var api = app.MapGroup("/v1");
    api.MapDelete("/bills/{id}", Drop);
    [OwnPrefix]
    class Unknown { [HttpGet("x")] void Get() {} }
  routes: ['DELETE /v1/bills/{id}']
- path: Shop.UnitTests/BillTests.cs
  code: |
    class BillTests {
        [Theory]
        [InlineData(1)]
        public async Task Pays(int count) {}
        void Helper() {}
    }
  cases: [Pays]
  role: [test]
- {path: Migrations/20240101_Bills.Designer.cs, role: [generated]}
- path: Shop/Shop.csproj
  code: |
    <Project><PropertyGroup><Log>3.1</Log></PropertyGroup><ItemGroup>
      <PackageReference Include="Serilog" Version="$(Log)" />
      <PackageReference Include="Dapper"><Version>2.0</Version></PackageReference>
    </ItemGroup></Project>
  dependencies: [Serilog 3.1, Dapper 2.0]
- path: Shop/BillExtensions.cs
  code: |
    public static class Bills {
        extension(Bill bill) { public void Pay() {} }
        extension<T>(List<T> rows) where T : class
        { public void Sum() {} }
    }
  symbols: [public class Bills, public method Bills/void Pay(), public method Bills/void Sum()]
