#pragma once

#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/key.hpp>
#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>
#include <cstdint>
#include <string>

namespace jsb {

/// Keys in the order in which they were last set. No call takes more than logarithmic time.
class KeyOrder {
 public:
  void moveToEnd(const std::string& key) {
    remove(key);
    _entries.insert({_nextTurn++, key});
  }
  void remove(const std::string& key) { _entries.get<1>().erase(key); }

  std::size_t size() const { return _entries.size(); }
  const std::string& at(std::size_t index) const { return _entries.nth(index)->key; }

 private:
  struct Entry {
    std::uint64_t turn;
    std::string key;
  };
  using ByTurn = boost::multi_index::ranked_unique<boost::multi_index::key<&Entry::turn>>;
  using ByKey = boost::multi_index::hashed_unique<boost::multi_index::key<&Entry::key>>;

  boost::multi_index_container<Entry, boost::multi_index::indexed_by<ByTurn, ByKey>> _entries;
  std::uint64_t _nextTurn = 0;
};

}  // namespace jsb
