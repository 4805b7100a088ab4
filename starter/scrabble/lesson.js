// A release bundles this script, and the style sheet, into lesson.html.
import { startLesson } from '../../grader/student/lesson.js';

startLesson();
