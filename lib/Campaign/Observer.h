#pragma once

#include "Model/Results.h"

namespace guimut {

/// Hears how a campaign is going, from any of its threads.
class Observer {
public:
  virtual ~Observer() = default;
  virtual void stage(const std::string &text) = 0;
  virtual void warn(const std::string &text) = 0;
  virtual void mutantsQueued(size_t count) = 0;
  virtual void mutantJudged(const Result &result) = 0;
};

} // namespace guimut
