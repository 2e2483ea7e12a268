#include "Registry.h"
#include "Runtime/Captions.h"

#include <gmock/gmock.h>

namespace guimut {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

Catalogue mutate(Site site, const Operator &applied) {
  site.key = "3f9a1c2e";
  Catalogue catalogue;
  addMutants(std::make_shared<Site>(std::move(site)), applied, catalogue);
  return catalogue;
}

Site siteWith(Role role, Toolkit toolkit = Toolkit::Qt6) {
  Site site;
  site.roles = role;
  site.toolkit = toolkit;
  return site;
}

TEST(Registry, KeepsThePapersOrderAndThenTheClassicOperators) {
  const std::string expected =
      "REW SWI REL AIW ASW ADW AAL EWWAR RWWAR EWWNAR RWWNAR RWHW MLWP MLWE MLWO MWS MWA MWT MWL "
      "EWWAS RWWAS AOR AOI AOD ROR COR COI COD SOR LOR LOI LOD ASR ";
  std::string found;
  for (const Operator &one : allOperators())
    if (const std::string word = std::string(one.acronym) + " ";
        (" " + expected).find(" " + word) != std::string::npos)
      found += word;
  EXPECT_EQ(found, expected);
}

TEST(Registry, LeavesBehaviourOutOfAll) {
  EXPECT_EQ(cantFail(findOperators({"all"})).size(), 21U);
  std::string found;
  for (const Operator &one : cantFail(findOperators({"Behaviour"})))
    found += std::string(one.acronym) + " ";
  EXPECT_EQ(found, "DIW RSU ISU MTX RIC RIT RIN RKB RAN SLI RFO ");
}

TEST(Captions, AWrongTextKeepsItsKeysAndMarkup) {
  EXPECT_EQ(wrongText(L"Sa&ve 10\tCtrl+S"), L"Xx&vx 01\tCtrl+S");
  EXPECT_EQ(wrongText(L"<a href=\"b\">Gr\u00fc\u00df</a>&nbsp;%1[*]"),
            L"<a href=\"b\">Xxxx</a>&nbsp;%1[*]");
  EXPECT_EQ(wrongText(L"+"), L"?+");
  EXPECT_EQ(wrongText(L"x&"), L"?x&");
  EXPECT_EQ(wrongText(L""), L"");
  EXPECT_EQ(withoutMnemonic(L"R&&D & &more &lt;"), L"R&&D & more &lt;");
}

TEST(Registry, KnowsEachOperatorsFolder) {
  EXPECT_EQ(findOperator("RWWAR")->folder, "EWWAR");
  EXPECT_EQ(findOperator("ROR")->folder, "Classic");
  EXPECT_EQ(findOperator("rew"), nullptr);
}

TEST(Registry, SkipsTheSitesOfAToolkitThatAnOperatorHasNoEffectFor) {
  Operator onlyQt = *findOperator("REW");
  onlyQt.toolkits = "qt";
  EXPECT_THAT(mutate(siteWith(Role::Placement), onlyQt).mutants,
              ElementsAre(Field(&Mutant::id, "REW-3f9a1c2e")));
  const Catalogue wx = mutate(siteWith(Role::Placement, Toolkit::Wx), onlyQt);
  EXPECT_THAT(wx.mutants, IsEmpty());
  EXPECT_THAT(wx.skipped,
              ElementsAre(Field(&SkippedSite::reason, "it has no effect for this toolkit")));
}

TEST(Registry, OnlyASecondCallOfARepeatableListenerCanBeEquivalent) {
  Site site = siteWith(Role::Connection);
  EXPECT_FALSE(canBeEquivalent(mutate(site, *findOperator("AAL")).mutants.at(0)));
  site.traits = {trait::repeatable};
  EXPECT_FALSE(canBeEquivalent(mutate(site, *findOperator("REL")).mutants.at(0)));
  Mutant mutant = mutate(site, *findOperator("AAL")).mutants.at(0);
  EXPECT_TRUE(canBeEquivalent(mutant));
  mutant.acronym = "UNKNOWN";
  EXPECT_FALSE(canBeEquivalent(mutant));
}

} // namespace
} // namespace guimut
