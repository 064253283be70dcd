// Creator 3's native plug-ins under the command.

#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb::testing;

namespace {

std::string outputOf(const std::string& script) {
  const Outcome outcome = runScript(script, {"--plugin", PLUGIN});
  BOOST_TEST(outcome.status == 0, outcome.err);
  return outcome.out;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_plug_in_loads_ahead_of_each_vm_and_hears_its_stages) {
  BOOST_TEST(outputOf(R"(
    console.log(recorder.take() + jsb.direct);
    setTimeout(() => {
      console.log(recorder.take());
      if (!localStorage.getItem('again')) localStorage.setItem('again', 1), recorder.restart();
    }, 100);
  )") == "beforeInit afterInit register true\nposted afterTick \n"
         "restart beforeCleanup afterCleanup beforeInit afterInit register true\nposted afterTick \n");
}

BOOST_AUTO_TEST_CASE(close_comes_once_however_the_run_ends) {
  for (const char* script : {"", "setInterval(recorder.close, 50)"}) {
    const std::string log = runScript(script, {"--plugin", PLUGIN}).err;
    BOOST_TEST((contains(log, "closed with a VM") && log.find("closed") == log.rfind("closed")), log);
  }
}

BOOST_AUTO_TEST_CASE(a_listener_hears_every_tick_while_a_script_waits) {
  BOOST_TEST(outputOf("setTimeout(() => console.log(recorder.time().join()), 500)") == "30,500\n");
}

BOOST_AUTO_TEST_CASE(the_scheduler_runs_on_the_games_clock) {
  BOOST_TEST(outputOf(R"(
    const show = (key) => (seconds) => console.log(key, Math.round(performance.now()), seconds.toFixed(1));
    recorder.schedule('twice', 0.1, 1, 0.2, show('twice'));
    recorder.schedule('ever', 1, -2, 0, (seconds) => (show('ever')(seconds), recorder.unschedule('ever')));
    setTimeout(recorder.pause, 500, true);
    setTimeout(() => (recorder.pause(false), console.log(['twice', 'ever'].map((key) => recorder.isScheduled(key)).join())), 2000);
  )") == "twice 200 0.2\ntwice 300 0.1\nfalse,true\never 2500 1.0\n");
}

BOOST_AUTO_TEST_CASE(a_restart_ends_the_schedulers_timers) {
  BOOST_TEST(outputOf(R"(
    console.log(recorder.isScheduled('key'));
    if (!localStorage.getItem('again')) localStorage.setItem('again', 1), recorder.schedule('key', 9, -2, 0, console.log), __restartVM();
  )") == "false\nfalse\n");
}

BOOST_AUTO_TEST_CASE(a_task_of_the_thread_pool_answers) {
  BOOST_TEST(outputOf("recorder.work(console.log)") == "42\n");
}

BOOST_AUTO_TEST_CASE(a_plug_in_hears_the_scene_and_the_players_input) {
  const Scratch scratch;
  const std::string test = scratch.write("a.test.js", R"(
    test('events', async () => {
      await game.boot();
      expect(recorder.take()).toContain('scene ');
      await game.pause();
      await game.resume();
      await game.tap({ x: 5, y: 5 });
      await game.press(65);
      expect(recorder.take()).toBe('background event_come_to_background foreground touch0@10 touch2@10 key65 ');
    });
  )");
  const Outcome outcome = runJsb({"test", test, "--game", GAME, "--plugin", PLUGIN});
  BOOST_TEST(outcome.status == 0, outcome.out + outcome.err);
}
