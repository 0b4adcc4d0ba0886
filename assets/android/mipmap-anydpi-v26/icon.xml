<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/sky" />
    <foreground android:drawable="@drawable/wings" />
    <monochrome android:drawable="@drawable/wings" />
</adaptive-icon>
