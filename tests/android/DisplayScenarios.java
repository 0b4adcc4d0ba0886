import java.util.concurrent.CompletableFuture;

/** The surface, the GPU and the engine's loop. */
final class DisplayScenarios {
    private final Device phone;

    DisplayScenarios(Device phone) {
        this.phone = phone;
    }

    void resolution() {
        phone.show();
        phone.pressEach("settings", "picture");
        // High, Medium, Low and Lowest on a screen of density 1.5. Each press must land at the resolution before it.
        for (int percent : new int[] {100, 100, 66, 46}) {
            phone.pressEach("quality");
            checkPicture(percent);
        }
        phone.resize(700, 390);
        checkPicture(46);
        phone.pressEach("quality", "quality");
        checkPicture(100);
    }

    private void checkPicture(int percent) {
        phone.afterFrames(3);
        var surface = phone.surface;
        Scenarios.check(surface.width == phone.layout.width && surface.height == phone.layout.height, "the view fills the window");
        boolean hasShare = surface.pictureWidth == surface.width * percent / 100 && surface.pictureHeight == surface.height * percent / 100;
        Scenarios.check(hasShare, "the picture has " + percent + "% of its pixels each way");
    }

    void promptTouch() throws Exception {
        phone.show();
        var button = phone.until("menu", "title").button("settings");
        Gpu.hold();
        Gpu.awaitGame();
        phone.tap(button);
        var next = CompletableFuture.supplyAsync(phone::nextFrame);
        // Time for that thread to put its question.
        Thread.sleep(300);
        Gpu.release();
        Scenarios.check(!next.get().text("page").equals("title"), "a tap made while a frame is shown counts in the very next");
    }

    void lostSurfaces() throws Exception {
        Gpu.hold();
        phone.show();
        loseSurfacesUnseen();
        Scenarios.check(phone.load() < Scenarios.IDLE, "it outlives a first surface that died unused");
        phone.show();
        phone.until("menu", "title");
        Gpu.hold();
        loseSurfacesUnseen();
        Scenarios.check(phone.load() < Scenarios.IDLE, "and a later one");
        phone.show();
        phone.until("the title", state -> state.number("tick") > 60);
        phone.shot("new-surface");
    }

    /** The present surface goes, and another comes and goes, before the game's thread hears of any of it. */
    private void loseSurfacesUnseen() throws InterruptedException {
        Gpu.awaitGame();
        phone.hide();
        phone.show();
        phone.hide();
        Gpu.release();
        Thread.sleep(1000);
    }

    void plainGpu() throws Exception {
        Gpu.limit(0, 16);
        phone.show();
        phone.until("the title", state -> state.number("tick") > 60);
        phone.shot("plain-gpu");
        Scenarios.check(Gpu.samples() == 0 && Gpu.depth() == 16, "it draws with no multisampling and 16 bits of depth");
    }
}
