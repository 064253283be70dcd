#pragma once

/// The game's own class, which knows nothing of scripts.
class Wallet {
 public:
  explicit Wallet(int coins) : _coins(coins) {}

  int coins() const { return _coins; }

  /// False, with nothing spent, if there is not enough.
  bool spend(int price) {
    if (price < 0 || price > _coins) return false;
    _coins -= price;
    return true;
  }

 private:
  int _coins;
};
