#pragma once

#include "Model/Results.h"

namespace guimut {

/// Is told how a scan or a campaign is going, since libraries never print. Any thread may call it.
class Observer {
public:
  virtual ~Observer() = default;

  /// A new stage of the work has begun.
  virtual void stage(const std::string &text) = 0;
  /// Something was assumed or left out.
  virtual void note(const std::string &text) = 0;
  virtual void warn(const std::string &text) = 0;
  /// The work goes on, but will end with a failing exit code. `advice` may be empty.
  virtual void error(const std::string &text, const std::string &advice) = 0;

  virtual void filesScanned(size_t done, size_t total) = 0;
  virtual void mutantsQueued(size_t count) = 0;
  virtual void mutantJudged(Verdict verdict) = 0;
};

} // namespace guimut
