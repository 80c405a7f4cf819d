#include <future>

#include "core/jobs.h"
#include "core/settings.h"
#include "support/base.h"

namespace gloam::test {
namespace {

TEST(Settings, AssignsThroughTheDeclaration) {
    double radius = 1;
    std::optional<dvec3> target;
    Settings table;
    table.declare("sun.radius", radius, syntax::number(0, 20), "");
    table.declare("look_at", target, syntax::position(100), "");
    table.set("sun.radius", "2.5");
    table.set("look_at", "-5, 70.5,3");
    EXPECT_EQ(radius, 2.5);
    EXPECT_EQ(target, dvec3(-5, 70.5, 3));
    EXPECT_EQ(table.all()[1].flag(), "--look-at");

    for (const char* bad : {"21", "nan", "", "2,5", "1e999"})
        EXPECT_THAT(refusal([&] { table.set("sun.radius", bad); }), HasSubstr("from 0 to 20")) << bad;
    EXPECT_THAT(refusal([&] { table.set("sun.radios", "1"); }), HasSubstr("try 'sun.radius'"));
    EXPECT_EQ(radius, 2.5);
}

TEST(Settings, SeedsKeepAllSixtyFourBits) {
    EXPECT_EQ(syntax::seed().parse("9007199254740993"), (uint64_t{1} << 53) + 1);
    EXPECT_EQ(syntax::seed().parse("18446744073709551615"), UINT64_MAX);
    EXPECT_EQ(syntax::seed().parse("-1"), UINT64_MAX);
    EXPECT_EQ(syntax::seed().parse("18446744073709551616"), std::nullopt);
}

TEST(Files, AWriteThatFailsLeavesNothingBehind) {
    const TempFolder folder;
    folder.write("kept/file", "old");
    EXPECT_THAT(refusal([&] { write_file(folder / "kept", Bytes{1}); }), HasSubstr("not a plain file"));
    EXPECT_THAT(refusal([&] { write_file(folder / "missing/file", Bytes{1}); }), HasSubstr("No such file"));
    require_writable(folder / "new");
    EXPECT_THAT(folder.names(), testing::ElementsAre("kept"));
}

TEST(Jobs, WaitingJobsStartInOrderOfPriority) {
    JobPool pool(1);
    JobQueue queue(pool, 8);
    std::promise<void> started;
    std::promise<void> release;
    queue.submit(0, [&] {
        started.set_value();
        release.get_future().wait();
        return [] {};
    });
    started.get_future().wait();
    std::vector<int> order;
    for (const int priority : {3, 1, 4, 2})
        queue.submit(priority, [&, priority] { return [&, priority] { order.push_back(priority); }; });
    release.set_value();
    while (!queue.idle()) {
        queue.wait();
        queue.collect();
    }
    EXPECT_THAT(order, testing::ElementsAre(1, 2, 3, 4));
}

TEST(Jobs, AJobsErrorReachesItsOwner) {
    JobPool pool(2);
    JobQueue queue(pool, 1);
    queue.submit(0, []() -> JobQueue::Finish { throw BadInput("broken", "mend it"); });
    queue.wait();
    EXPECT_EQ(refusal([&] { queue.collect(); }), "broken; mend it");
}

}  // namespace
}  // namespace gloam::test
