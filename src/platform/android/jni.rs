//! Calls into Java from the game's thread.
//!
//! That thread never returns to Java, which is when local references are freed, so each call has a frame of its own.

use macroquad::miniquad::native::android::ndk_sys::{jmethodID, jobject, jvalue, JNIEnv, JNINativeMethod};
use macroquad::miniquad::native::android::{attach_jni_env, ACTIVITY};
use std::ffi::CString;

/// Calls a function in the JNI's table.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        (**$env).$function.expect("the JNI's table is complete")($env $(, $argument)*)
    };
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Bool(bool),
    Int(i32),
    Text(&'a str),
}

/// A Java object that lives as long as the process. A method's signature is worked out from how it is called.
pub struct Object(jobject);

impl Object {
    pub fn activity() -> Self {
        // SAFETY: miniquad sets this to a global reference before it starts the game, and never again.
        Self(unsafe { ACTIVITY })
    }

    /// The object that this method of the activity returns.
    pub fn from_activity(method: &str) -> Self {
        // SAFETY: the method was found by a signature that returns an object.
        Self::activity().call(method, &[], "Ljava/lang/Object;", |env, this, id, values| unsafe {
            let object = jni!(env, CallObjectMethodA, this, id, values);
            forgive(env);
            Self(jni!(env, NewGlobalRef, object))
        })
    }

    /// Makes `function` the body of this native method of its class, which takes nothing and returns nothing.
    pub fn implement(&self, method: &str, function: extern "C" fn()) {
        let name = CString::new(method).expect("no NUL");
        let native = JNINativeMethod { name: name.as_ptr(), signature: c"()V".as_ptr(), fnPtr: function as *mut _ };
        // SAFETY: the thread is attached, and a C function may ignore the two arguments that Java passes.
        unsafe {
            let env = attach_jni_env();
            let class = jni!(env, GetObjectClass, self.0);
            assert_eq!(jni!(env, RegisterNatives, class, &native, 1), 0, "Java has no native method {method}");
            forgive(env);
            jni!(env, DeleteLocalRef, class);
        }
    }

    pub fn text(&self, method: &str) -> Option<String> {
        // SAFETY: the method was found by a signature that returns a string, and the buffer has that string's length.
        self.call(method, &[], "Ljava/lang/String;", |env, this, id, values| unsafe {
            let string = jni!(env, CallObjectMethodA, this, id, values);
            forgive(env);
            (!string.is_null()).then(|| {
                let mut units = vec![0; jni!(env, GetStringLength, string) as usize];
                jni!(env, GetStringRegion, string, 0, units.len() as i32, units.as_mut_ptr());
                String::from_utf16_lossy(&units)
            })
        })
    }

    pub fn run(&self, method: &str, arguments: &[Argument]) {
        // SAFETY: the method was found by a signature that returns nothing.
        self.call(method, arguments, "V", |env, this, id, values| unsafe {
            jni!(env, CallVoidMethodA, this, id, values)
        });
    }

    pub fn bool(&self, method: &str, arguments: &[Argument]) -> bool {
        // SAFETY: the method was found by a signature that returns a boolean.
        self.call(method, arguments, "Z", |env, this, id, values| unsafe {
            jni!(env, CallBooleanMethodA, this, id, values)
        }) != 0
    }

    pub fn int(&self, method: &str, arguments: &[Argument]) -> i32 {
        // SAFETY: the method was found by a signature that returns an int.
        self.call(method, arguments, "I", |env, this, id, values| unsafe {
            jni!(env, CallIntMethodA, this, id, values)
        })
    }

    fn call<T>(
        &self,
        method: &str,
        arguments: &[Argument],
        returns: &str,
        invoke: impl FnOnce(*mut JNIEnv, jobject, jmethodID, *const jvalue) -> T,
    ) -> T {
        let takes: String = arguments.iter().map(Argument::signature).collect();
        let [name, signature] =
            [method, &format!("({takes}){returns}")].map(|text| CString::new(text).expect("no NUL"));
        // SAFETY: the thread is attached, `self` is a global reference, and the values match the signature.
        unsafe {
            let env = attach_jni_env();
            jni!(env, PushLocalFrame, 8);
            let id = jni!(env, GetMethodID, jni!(env, GetObjectClass, self.0), name.as_ptr(), signature.as_ptr());
            assert!(!id.is_null(), "Java has no method {method}({takes}){returns}");
            let values: Vec<jvalue> = arguments.iter().map(|argument| argument.to_java(env)).collect();
            let result = invoke(env, self.0, id, values.as_ptr());
            forgive(env);
            jni!(env, PopLocalFrame, std::ptr::null_mut());
            result
        }
    }
}

/// Logs and clears any exception: nothing asked of the phone is worth ending the game for.
///
/// # Safety
/// `env` must be this thread's.
unsafe fn forgive(env: *mut JNIEnv) {
    if jni!(env, ExceptionCheck) != 0 {
        jni!(env, ExceptionDescribe);
        jni!(env, ExceptionClear);
    }
}

impl Argument<'_> {
    fn signature(&self) -> &'static str {
        match self {
            Self::Bool(_) => "Z",
            Self::Int(_) => "I",
            Self::Text(_) => "Ljava/lang/String;",
        }
    }

    /// # Safety
    /// `env` must be this thread's.
    unsafe fn to_java(self, env: *mut JNIEnv) -> jvalue {
        match self {
            Self::Bool(value) => jvalue { z: value.into() },
            Self::Int(value) => jvalue { i: value },
            Self::Text(text) => {
                let units: Vec<u16> = text.encode_utf16().collect();
                jvalue { l: jni!(env, NewString, units.as_ptr(), units.len() as i32) }
            }
        }
    }
}
