// The small parts of Cocos that stand around a binding.

#include "cocos2d.h"
#include "json/document.h"
#include "scripting/js-bindings/event/EventDispatcher.h"
#include "tests/support/Checks.h"

static_assert(COCOS2D_VERSION >= 0x00030000);

namespace {

struct Account : cocos2d::Ref {
  CC_SYNTHESIZE(int, _coins, Coins);
  CC_SYNTHESIZE_PASS_BY_REF(std::string, _owner, Owner)

  int balanceAfter(int price, int count) const { return _coins - price * count; }
};

}  // namespace

BOOST_AUTO_TEST_CASE(macros_write_accessors_and_callbacks) {
  Account account;
  account.setCoins(10);
  account.setOwner("Ann");
  BOOST_TEST((account.getCoins() == 10 && account.getOwner() == "Ann"));
  // NOLINTBEGIN(modernize-avoid-bind)
  BOOST_TEST(CC_CALLBACK_0(Account::getCoins, &account)() == 10);
  BOOST_TEST(CC_CALLBACK_1(Account::balanceAfter, &account, 2)(3) == 4);
  BOOST_TEST(CC_CALLBACK_2(Account::balanceAfter, &account)(1, 1) == 9);
  // NOLINTEND(modernize-avoid-bind)
}

BOOST_AUTO_TEST_CASE(containers_hold_a_reference_to_each_element) {
  Account account;
  {
    cocos2d::Vector<Account*> list{&account};
    list.pushBack(&account);
    cocos2d::Vector<Account*> copy = list;
    cocos2d::Map<std::string, Account*> byName;
    byName.insert("Ann", &account);
    byName.insert("Ann", &account);
    const cocos2d::RefPtr<Account> pointer = byName.at("Ann");
    BOOST_TEST(account.getReferenceCount() == 7U);
    copy.eraseObject(&account, true);
    list.erase(0);
    BOOST_TEST((copy.getIndex(&account) == -1 && list.size() == 1 && byName.at("Bob") == nullptr));
    BOOST_TEST(pointer->getReferenceCount() == 4U);
  }
  BOOST_TEST(account.getReferenceCount() == 1U);
}

BOOST_AUTO_TEST_CASE(a_custom_event_reaches_the_listeners_of_its_name) {
  using cocos2d::EventDispatcher;
  int sum = 0;
  const auto add = [&](const cocos2d::CustomEvent& event) { sum += event.args[0].intVal; };
  const auto first = EventDispatcher::addCustomEventListener("paid", add);
  EventDispatcher::addCustomEventListener("other", add);
  cocos2d::CustomEvent event;
  event.name = "paid";
  event.args[0].intVal = 3;
  EventDispatcher::dispatchCustomEvent(event);
  EventDispatcher::removeCustomEventListener("paid", first);
  EventDispatcher::dispatchCustomEvent(event);
  EventDispatcher::removeAllCustomEventListeners("other");
  BOOST_TEST(sum == 3);
}

BOOST_AUTO_TEST_CASE(text_is_formatted_encoded_and_parsed) {
  char* encoded = nullptr;
  unsigned char* decoded = nullptr;
  BOOST_TEST(cocos2d::base64Encode(reinterpret_cast<const unsigned char*>("ab"), 2, &encoded) == 4);
  BOOST_TEST(cocos2d::base64Decode(reinterpret_cast<const unsigned char*>(encoded), 4, &decoded) == 2);
  rapidjson::Document document;
  document.Parse(cocos2d::StringUtils::format(R"(["%s %.2s"])", encoded, decoded).c_str());
  BOOST_TEST(document[0].GetString() == "YWI= ab");
  CC_SAFE_FREE(encoded);
  CC_SAFE_FREE(decoded);
}
