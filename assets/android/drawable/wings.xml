<?xml version="1.0" encoding="utf-8"?>
<!-- The shapes of web/icon.svg. They keep within the circle of 66 that every launcher's mask shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:pathData="M32,54 a22,22 0 1,0 44,0 a22,22 0 1,0 -44,0"
        android:strokeColor="#ffd93b" android:strokeWidth="5" />
    <path android:pathData="M54,36 L82,64 69,61 64,68 58,62 54,73 50,62 44,68 39,61 26,64 Z"
        android:fillColor="#ffffff" android:strokeColor="#1b1440" android:strokeWidth="2.5"
        android:strokeLineJoin="round" />
</vector>
