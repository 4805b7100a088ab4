// @vitest-environment jsdom
// The global document, forms, events and storage.
import { beforeEach, expect, test, vi } from 'vitest';
import { badge, mount } from './signup.js';

const $ = (selector) => document.querySelector(selector);
const onDone = vi.fn();
beforeEach(() => {
  document.body.innerHTML = '<form><input><button>Join</button></form>';
  localStorage.setItem('name', 'Student One');
  mount($('form'), onDone);
});

test('typing enables the button', () => {
  $('input').value = '';
  $('input').dispatchEvent(new Event('input'));
  expect($('button').disabled).toBe(true);
});
test('a click submits, stores and announces the name', () => {
  const joined = vi.fn();
  document.addEventListener('joined', (event) => joined(event.detail));
  $('input').value += '!';
  $('button').click();
  expect(onDone).toHaveBeenCalledWith('Student One!');
  expect(joined).toHaveBeenCalledWith({ name: 'Student One!' });
  expect(localStorage.getItem('name')).toBe('Student One!');
});
test('Escape clears the form', () => {
  expect($('input').value).toBe('Student One');
  window.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  expect($('input').value).toBe('');
});
test('an element comes back', () => {
  expect(badge('new')).toBeInstanceOf(HTMLElement);
  document.body.append(badge('new'));
  expect($('b').outerHTML).toBe('<b>new</b>');
});
