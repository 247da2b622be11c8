- path: src/bill.c
  tree: {src/bill.h: '', compat/stdio.h: ''}
  code: |
    #include <stdio.h>
    #include "bill.h"
    #define FEE 7 // cents
    typedef struct { int total; char *title; } Bill;
    static void each_foreach(void);
    static const char *title(Bill *bill, ...) {
    #define SHOW(x) \
        do { /* once */ \
            puts(x); \
        } while (0)
    #ifdef WIDE
        if (wide(bill)) {
    #else
        if (narrow(bill)) {
    #endif
            int unused = bill->count();
        }
        return NULL;
    }
    static void each_foreach(void) {}
  symbols:
    - public constant FEE
    - public class Bill .total .title
    - function const char * title(Bill *bill, ...)
    - function void each_foreach(void)
  imports: [stdio.h, bill.h src/bill.h, '']
  calls: [wide, bill.count]
  smells: [unused_variable unused]
- path: include/bill.h
  code: |
    #ifdef __cplusplus
    extern "C" {
    #endif
    SHOP_API int pay(int total);
    #ifdef __cplusplus
    }
    #endif
  symbols: [public function int pay(int total)]
- path: bill.cpp
  code: |
    namespace shop {
    class Bill : public Paper<int> {
        int total;
        void hide();
    public:
        const Bill& pay(int parts = 1) override;
    };
    auto Bill::hide() -> void {
        std::lock_guard<std::mutex> held = lock();
        std::sort(new Line());
    }
    namespace { int helper() { return 0; } }
    }
  symbols:
    - public class Bill Paper .total
    - method Bill/void hide()
    - public override method Bill/const Bill& pay(int parts = 1)
    - method Bill/void hide()
    - function int helper()
  calls: [lock, std.sort, Line]
  smells: []
- path: main.cpp
  code: |
    int main() {
        CROW_ROUTE(app, "/bills/<int>").methods("POST"_method)([](int id) { return id; });
        server.Get("/health", [](auto& request, auto& response) {});
    }
  routes: [POST /bills/<int>, GET /health]
- path: bill_unittest.cc
  code: "TEST_F(BillTest, Pays) {}\n"
  symbols: [public override function Pays]
  cases: [Pays]
  role: [test]
- {path: vcpkg.json, code: '{"dependencies": ["fmt", {"name": "zlib", "version>=": "1.3"}]}', dependencies: [fmt, zlib 1.3]}
- {path: conanfile.txt, code: "[requires]\nfmt/10.1\nown/1.0@shop/stable\n", dependencies: [fmt 10.1, own 1.0 private]}
- {path: CMakeLists.txt, code: "find_package(CURL 7.28 REQUIRED)\n", dependencies: [CURL 7.28 private], role: [config]}
- path: ext/cart.c
  code: |
    #include "php.h"
    PHP_FUNCTION(total) { add(); }
    PHP_METHOD(Cart, pay)
    { add(); }
    SYSCALL_DEFINE2(kill, pid_t, pid, int, sig)
    { add(); }
    HOOK(int, close, int fd) { return add(); }
    static int MAX(int a) { return a; }
  symbols:
    - public override function total
    - public override method Cart/pay
    - public override function kill
    - public override function close
    - function int MAX(int a)
- path: src/cart.cpp
  code: |
    #include "cart.h"
    SHOP_BEGIN_NAMESPACE
    class SHOP URL : Text {
      static NODE_METHOD(pay);
      URL(Text) {}
    };
    NODE_METHOD(URL::pay) { add(); }
    SHOP_END_NAMESPACE
  symbols: [public class URL Text, method URL/URL(Text), public override method URL/pay]
