#pragma once

#include <functional>
#include <memory>
#include <string>

#include "runtime/net/Transfers.h"
#include "runtime/update/Manifest.h"
#include "runtime/update/Workspace.h"

namespace jsb {

/// Judges a whole download, before it is unzipped.
using VerifyCallback = std::function<bool(const std::string& path, const Asset& asset)>;

/// Takes assets from their URLs to being ready in the workspace: downloaded, verified, unzipped, and with every `.jsc`
/// known to open under the game's key. It belongs to the script thread. The workspace must last until every asset has
/// settled, or until cancel() and the transfers' `abandonAll`.
class AssetFetcher : public std::enable_shared_from_this<AssetFetcher> {
 public:
  struct Listener {
    std::function<void(const std::string& name, std::uint64_t bytes)> onDownloaded;
    /// `error` is null if the asset is ready.
    std::function<void(const std::string& name, const TransferError* error, bool isBadZip)> onSettled;
  };

  /// With no `verify`, an `md5` that is a digest is checked.
  AssetFetcher(Transfers& transfers, const Workspace& workspace, std::string scriptKey, VerifyCallback verify,
               Listener listener);

  void fetch(const std::string& packageUrl, const std::string& name, const Asset& asset);
  /// The listener hears nothing more, even if this is called from inside it.
  void cancel() { _cancelled = true; }

 private:
  struct Item;

  void onDownloaded(const std::shared_ptr<Item>& item);
  void askVerifyCallback(const Item& item);
  void unzip(const std::shared_ptr<Item>& item);
  void settle(const Item& item, const TransferError* error, bool isBadZip = false);

  Transfers& _transfers;
  const Workspace& _workspace;
  std::string _scriptKey;
  VerifyCallback _verify;
  Listener _listener;
  bool _cancelled = false;
  bool _warnedOfLatin1 = false;
};

}  // namespace jsb
